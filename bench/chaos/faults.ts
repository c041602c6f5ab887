import { setTimeout as sleep } from "node:timers/promises";
import type { App } from "@/bench/rig/app";
import { signInGuests } from "@/bench/rig/sign-in";
import { joinAtOnce, timeGivenBack, untilHealthy, type Witnesses, withBrokenEnding } from "@/bench/rig/witnesses";
import type { Database } from "@/db/connection";
import { connectAlone } from "@/db/postgres";
import { refuseMatchWrites } from "@/db/testing/refuse-match-writes";
import type { ThrowawayPostgres } from "@/db/testing/throwaway-postgres";
import { pick, type Random } from "@/engine/random";
import { mostPlayers } from "@/engine/tournament/formats";
import { type Arena, throughAnyProcess } from "./arena";

/** `postgres` is null on the embedded database, which only its one process can reach. */
export type Stage = {
  arena: Arena;
  apps: readonly App[];
  postgres: ThrowawayPostgres | null;
  witnesses: Witnesses;
  random: Random;
  /** How long an outage may last. */
  longestMs: number;
  untilAnotherEnds(): Promise<void>;
};

/** Up to a second at each end of one process's stall can pass unnoticed. */
const unnoticedStallMs = 2500;
const shortestStallMs = 4000;
/** After 30 s, the other processes take a stalled one for lost, and let the clocks run. */
const longestStallMs = 20_000;
const shortestKillMs = 1000;

/** By name, in the order in which they first come. */
export function faultsOn(stage: Stage): [string, () => Promise<void>][] {
  const { arena, apps, postgres, witnesses, random } = stage;
  const lasting = (least: number, most: number): number =>
    least + Math.round(random() * Math.max(0, Math.min(most, stage.longestMs) - least));

  async function expectGivenBack(leastMs: number, outage: () => Promise<unknown>): Promise<void> {
    const { matchMs, arenaMs } = await timeGivenBack(witnesses, outage);
    if (!(matchMs >= leastMs && arenaMs >= leastMs))
      throw new Error(`At least ${leastMs} ms were owed, but a match got ${matchMs} back and an arena ${arenaMs}.`);
  }

  let guests: string[] | undefined;
  return Object.entries({
    async "cuts of half the sockets"() {
      for (const [index, link] of [...arena.links].entries()) if (index % 2 === 0) link.cut();
    },
    "kills of the whole site in mid-tournament"() {
      const downMs = lasting(shortestKillMs, 10_000);
      return expectGivenBack(downMs, async () => {
        while (!arena.isMidTournament) await sleep(50);
        await Promise.all(apps.map((app) => app.kill()));
        await sleep(downMs);
        await Promise.all(apps.map((app) => app.start()));
      });
    },
    "stalled processes"() {
      const stallMs = lasting(shortestStallMs, longestStallMs);
      return expectGivenBack(stallMs - unnoticedStallMs, () => pick(apps, random).stall(stallMs));
    },
    async "rushes of 256 joins"() {
      // Beside players who take all of the machine, a rush would be most of a short run.
      arena.isLeisurely = true;
      await untilHealthy(arena.origins);
      guests ??= await signInGuests(pick(arena.origins, random), mostPlayers.swiss);
      const { id } = await throughAnyProcess(arena, witnesses.cookies[0], random, (link) =>
        link.call("tournament", "create", { name: "Rush", format: "swiss", rules: "classic", ranked: false }),
      );
      await joinAtOnce(witnesses, id, guests);
      await throughAnyProcess(arena, witnesses.cookies[0], random, (link) => link.call("tournament", "cancel", { id }));
      arena.isLeisurely = false;
    },
    ...(postgres && {
      "matches that could not end": () =>
        onPostgres(postgres, (db) => withBrokenEnding(witnesses, db, stage.untilAnotherEnds)),
      async "killed processes"() {
        const app = pick(apps, random);
        await app.kill();
        await app.start();
      },
      async "crashes of Postgres"() {
        await postgres.crash();
        await sleep(4000 * random());
        await postgres.start();
      },
    }),
  });
}

/** In a full run it outlasts a shot's time and the whole reserve, so it comes only once. */
export function fillDisk({ arena, longestMs }: Stage, postgres: ThrowawayPostgres): Promise<void> {
  return onPostgres(postgres, async (db) => {
    const makeRoom = await refuseMatchWrites(db);
    await sleep(longestMs);
    const { status } = await fetch(`${arena.origins[0]}/api/health`);
    await makeRoom();
    if (status !== 503) throw new Error(`With a full disk, the health check answered ${status}.`);
  });
}

async function onPostgres({ url }: ThrowawayPostgres, work: (db: Database) => Promise<void>): Promise<void> {
  const { db, close } = await connectAlone(`${url}/postgres`);
  await work(db).finally(close);
}
