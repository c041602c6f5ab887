import { setTimeout as sleep } from "node:timers/promises";
import type { Part } from "@/bench/report";
import { printTable } from "@/bench/report";
import { cleanUp } from "@/bench/rig/clean-up";
import { Meter, read, readingCells, readingHead } from "./meter";
import { startPlayers, startSite, startWarmApp } from "./site";

const matches = 100;
/** Each process must have compiled its own hot code, on its share of the shots. */
const warmUpMs = 30_000;

/** Players are dealt out to the processes in turn, so with four, most matches span two. */
export const processes: Part = async (scaled) => {
  const rows: string[][] = [];
  let aloneMs: number | undefined;
  for (const count of [1, 4]) {
    const site = await startSite(2 * matches);
    const apps = [site.app];
    while (apps.length < count) apps.push(await startWarmApp(site.url));
    const meter = new Meter(0);
    await Promise.all(
      apps.map(({ origin }, place) =>
        startPlayers(
          origin,
          site.cookies.filter((_, index) => index % count === place),
          meter,
        ),
      ),
    );
    await sleep(warmUpMs);
    const reading = await read(
      meter,
      { ...site.watched, otherNodes: apps.slice(1).map((app) => app.pid()) },
      scaled(20),
    );
    aloneMs ??= reading.nodeMs + reading.postgresMs;
    rows.push([
      `${count}`,
      ...readingCells(reading),
      `${((reading.nodeMs + reading.postgresMs) / aloneMs).toFixed(2)}×`,
    ]);
    meter.isOver = true;
    await cleanUp();
  }
  printTable(
    `${matches} matches at a time, as fast as they go`,
    ["Processes", ...readingHead, "CPU against the first"],
    rows,
  );
};
