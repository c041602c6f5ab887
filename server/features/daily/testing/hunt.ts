import { cellsOfFleet, waterOf } from "@/engine/testing/fixtures";
import { parseDate } from "@/server/runtime/calendar";
import { fleetOfDay } from "../days-fleet";

/** Goes on with an attempt: `misses` shots at the water, and then the ships but for their last `spared` cells. */
export async function huntDaily(world, { api }, { date: asked, misses = 0, spared = 0 } = {}) {
  const { date, shots } = await api.daily.get({ date: asked });
  const { fleet } = await fleetOfDay(world.runtime, parseDate(date));
  const cells = [...waterOf(fleet).slice(0, misses), ...cellsOfFleet(fleet).slice(0, 17 - spared)];
  for (const [offset, cell] of cells.filter((one) => !shots.some((shot) => shot.cell === one)).entries())
    await api.daily.fire({ date, cell, index: shots.length + offset });
  return api.daily.get({ date });
}
