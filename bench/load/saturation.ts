import { setTimeout as sleep } from "node:timers/promises";
import { signUpMembers } from "@/bench/rig/sign-in";
import { type Part, printTable } from "../report";
import { startApp } from "../rig/app";
import { cleanUp } from "../rig/clean-up";
import { Meter, type Reading, read, readingCells, readingHead, type Watched } from "./meter";
import { startPeer } from "./peer";
import { startPlayers, startSite } from "./site";

const matches = 100;
const warmUpMs = 10_000;

const servers: Record<string, (meter: Meter) => Promise<Watched>> = {
  async "Flotilla, Postgres"(meter) {
    const { app, cookies, watched } = await startSite(2 * matches);
    await startPlayers(app.origin, cookies, meter);
    return watched;
  },
  "boardgame.io, Postgres": (meter) => startPeer("postgres", matches, meter),
  "boardgame.io, memory": (meter) => startPeer("memory", matches, meter),
  async "Flotilla, embedded"(meter) {
    const app = await startApp({});
    await startPlayers(app.origin, await signUpMembers(app.origin, 2 * matches), meter);
    return { node: app.pid(), postgres: null };
  },
};

export const saturation: Part = async (scaled) => {
  const readings: [string, Reading][] = [];
  for (const [name, start] of Object.entries(servers)) {
    const meter = new Meter(0);
    const watched = await start(meter);
    await sleep(warmUpMs);
    // The peer needs over a minute for a round of matches, and its shots cost more as a match goes on.
    readings.push([name, await read(meter, watched, scaled(name === "boardgame.io, Postgres" ? 80 : 30))]);
    meter.isOver = true;
    await cleanUp();
  }
  const [own = 1, ...costs] = readings.map(([, { nodeMs, postgresMs }]) => nodeMs + postgresMs);
  printTable(
    `${matches} matches at a time, each shot fired as soon as the last is heard`,
    ["Server", ...readingHead, "CPU against the first"],
    readings.map(([name, reading], index) => [
      name,
      ...readingCells(reading),
      `${((costs[index - 1] ?? own) / own).toFixed(1)}×`,
    ]),
  );
};
