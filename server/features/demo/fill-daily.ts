import { sinkFleet } from "@/engine/computer/self-play";
import { shooters } from "@/engine/computer/shoot";
import type { Random } from "@/engine/random";
import { storeFinishedAttempts } from "@/server/features/daily/attempt";
import { dailyRules, fleetOfDay, today } from "@/server/features/daily/days-fleet";
import type { Runtime } from "@/server/runtime/runtime";
import { demoVisitor } from "./names";
import type { DemoPlayer } from "./play-match";

const pastDays = 3;

/** Everyone has hunted the last few fleets. The demo's own account has a streak, and today's fleet still to sink. */
export async function fillDaily(runtime: Runtime, players: readonly DemoPlayer[], random: Random): Promise<void> {
  for (let day = today(runtime) - pastDays; day <= today(runtime); day += 1) {
    const { fleet } = await fleetOfDay(runtime, day);
    const hunts = players
      .filter(({ viewer }) => day < today(runtime) || viewer.username !== demoVisitor)
      .map(({ viewer, skill }) => {
        const hunt = sinkFleet(dailyRules, skill > 0.2 ? shooters.captain : shooters.bosun, fleet, random);
        return { userId: viewer.id, cells: hunt.map(({ cell }) => cell) };
      });
    await storeFinishedAttempts(runtime.db, day, hunts);
  }
}
