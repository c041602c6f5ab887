import { setTimeout as sleep } from "node:timers/promises";
import type { Part } from "../report";
import { printTable } from "../report";
import { cleanUp } from "../rig/clean-up";
import { openLink } from "../rig/link";
import { quantile } from "../statistics";
import { Meter, read } from "./meter";
import { startPlayers, startSite } from "./site";

const players = 256;
const otherMatches = 100;
const league = { name: "Benchmark", format: "swiss", pace: "anytime", rules: "classic", ranked: true } as const;
/** An organiser may have twenty at once. */
const waiting = { organisers: 50, each: 20 };

async function timeOpenings(): Promise<void> {
  const site = await startSite(1 + players + 2 * otherMatches);
  const { origin } = site.app;
  const [organiserCookie, ...cookies] = site.cookies;
  const meter = new Meter(2000);
  await startPlayers(origin, cookies.slice(players), meter);
  const organiser = await openLink(origin, organiserCookie);
  const entrants = await Promise.all(cookies.slice(0, players).map((cookie) => openLink(origin, cookie)));

  const rows = [];
  for (const rules of ["classic", "classic", "russian"] as const) {
    const { id } = await organiser.call("tournament", "create", { ...league, rules });
    for (const link of entrants) await link.call("tournament", "join", { id });
    const p99During = async (work: Promise<unknown>): Promise<string> => {
      meter.latencies = [];
      await Promise.all([work, sleep(10_000)]);
      return `${quantile(meter.latencies, 0.99).toFixed(0)} ms`;
    };
    const before = await p99During(Promise.resolve());
    const startedAt = performance.now();
    const opening = organiser.call("tournament", "start", { id }).then(() => performance.now() - startedAt);
    const during = await p99During(opening);
    rows.push([rules, `${((await opening) / 1000).toFixed(2)} s`, before, during]);
  }
  meter.isOver = true;
  printTable(
    `A league of ${players} opens a round, beside ${otherMatches} live matches`,
    ["Rules", "Takes", "p99 in the 10 s before", "In these 10 s"],
    rows,
  );
  await cleanUp();
}

async function shotCpuBeside(organisers: number, seconds: number): Promise<number> {
  const { app, cookies, watched } = await startSite(2 * otherMatches + waiting.organisers + 1);
  const links = await Promise.all(
    cookies.splice(0, waiting.organisers + 1).map((cookie) => openLink(app.origin, cookie)),
  );
  for (const [place, organiser] of links.slice(0, organisers).entries()) {
    for (let made = 0; made < waiting.each; made += 1) {
      const { id } = await organiser.call("tournament", "create", league);
      for (const link of links.slice(place, place + 2)) await link.call("tournament", "join", { id });
      await organiser.call("tournament", "start", { id });
    }
  }
  const meter = new Meter(0);
  await startPlayers(app.origin, cookies, meter);
  await sleep(10_000);
  const { nodeMs, postgresMs } = await read(meter, watched, seconds);
  meter.isOver = true;
  await cleanUp();
  return nodeMs + postgresMs;
}

export const leagues: Part = async (scaled) => {
  await timeOpenings();
  const rows = [];
  for (const organisers of [0, waiting.organisers, 0, waiting.organisers])
    rows.push([organisers * waiting.each, `${(await shotCpuBeside(organisers, scaled(20))).toFixed(2)} ms`]);
  printTable("A live shot beside leagues that wait", ["Leagues", "CPU a shot"], rows);
};
