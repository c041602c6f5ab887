import { setTimeout as sleep } from "node:timers/promises";
import { type Part, printTable } from "@/bench/report";
import { cleanUp } from "@/bench/rig/clean-up";
import { openLink } from "@/bench/rig/link";
import { signInGuests } from "@/bench/rig/sign-in";
import { joinAtOnce, timeGivenBack, type Witnesses, withBrokenEnding } from "@/bench/rig/witnesses";
import { quantile } from "@/bench/statistics";
import { mostPlayers } from "@/engine/tournament/formats";
import { Meter } from "./meter";
import { startPlayers, startSite } from "./site";

const otherMatches = 100;
const swiss = { name: "Benchmark", format: "swiss", rules: "classic", ranked: false, clock: "fast" } as const;

const seconds = (ms: number): string => `${(ms / 1000).toFixed(1)} s`;

export const mishaps: Part = async (scaled) => {
  const { app, db, cookies } = await startSite(2 + 2 * otherMatches);
  const [organiserCookie = "", otherCookie = "", ...others] = cookies;
  const witnesses: Witnesses = { origins: [app.origin], cookies: [organiserCookie, otherCookie] };
  const guests = await signInGuests(app.origin, mostPlayers.swiss);
  const meter = new Meter(2000);
  await startPlayers(app.origin, others, meter);
  await sleep(5000);

  const rows: string[][] = [];
  async function measure(name: string, mishap: () => Promise<string>): Promise<void> {
    meter.latencies = [];
    const finding = await mishap();
    const [p50, p99] = [0.5, 0.99].map((share) => `${quantile(meter.latencies, share).toFixed(0)} ms`);
    rows.push([name, meter.isOver ? "" : `${p50}, ${p99}`, finding]);
  }
  async function givenBack(outage: () => Promise<unknown>): Promise<string> {
    const { matchMs, arenaMs } = await timeGivenBack(witnesses, outage);
    return `A match gets ${seconds(matchMs)} back, and an arena ${seconds(arenaMs)}`;
  }

  const readingMs = 1000 * scaled(20);
  await measure("None", () => sleep(readingMs, ""));
  await measure("One match's ending always fails", () =>
    withBrokenEnding(witnesses, db, () => sleep(readingMs, "The site stays healthy")),
  );

  const organiser = await openLink(app.origin, organiserCookie);
  const event = await organiser.call("tournament", "create", swiss);
  await measure(
    `${guests.length} guests join a tournament at once`,
    async () => `All are in after ${seconds(await joinAtOnce(witnesses, event.id, guests))}`,
  );

  await measure(`The 5 s after a stall of ${seconds(readingMs)}`, () =>
    givenBack(async () => {
      await app.stall(readingMs);
      // The shots that waited out the stall say nothing of what follows it.
      await sleep(1000);
      meter.latencies = [];
      await sleep(5000);
    }),
  );

  // A full run is down for longer than the first round's players have to place.
  const downMs = 1000 * scaled(70);
  await measure(`A kill in that tournament's first round, and ${seconds(downMs)} down`, async () => {
    await organiser.call("tournament", "start", event);
    meter.isOver = true;
    const finding = await givenBack(async () => {
      await app.kill();
      await sleep(downMs);
      await app.start();
    });
    await sleep(3000);
    const { pairings } = await (await openLink(app.origin)).call("tournament", "get", event);
    return `${finding}. Of ${pairings.length} pairings, ${pairings.filter(({ done }) => done).length} are forfeited`;
  });

  printTable(
    `One process on Postgres, beside ${otherMatches} matches with a shot every 2 s`,
    ["Mishap", "Their shots, to opponent: median, p99", "Finds"],
    rows,
  );
  await cleanUp();
};
