import { setTimeout as sleep } from "node:timers/promises";
import { type Part, printTable } from "../report";
import { startApp } from "../rig/app";
import { cleanUp } from "../rig/clean-up";
import { signIn, signUp } from "../rig/sign-in";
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
    const cookies: string[] = [];
    for (let number = 0; number < 2 * matches; number += 1) {
      await signUp(app.origin, `player${number}`);
      cookies.push(await signIn(app.origin, `player${number}`));
    }
    await startPlayers(app.origin, cookies, meter);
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
