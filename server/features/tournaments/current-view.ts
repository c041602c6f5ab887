// The one view of a tournament that all of a process's readers share.

import { setImmediate } from "node:timers/promises";
import { gt, inArray } from "drizzle-orm";
import { LRUCache } from "lru-cache";
import type { Database } from "@/db/connection";
import { pairings, tournaments } from "@/db/schema/tournaments";
import { knownDowntimeMs } from "@/server/core/matches/downtime";
import { momentOf } from "@/server/core/matches/timed-transaction";
import { batched } from "@/server/runtime/batched";
import { idPattern } from "@/server/runtime/id";
import { inTurn } from "@/server/runtime/in-turn";
import { perRuntime } from "@/server/runtime/per-runtime";
import type { Runtime } from "@/server/runtime/runtime";
import { giveDowntimeBack } from "./deadlines";
import { readLastChanged, readPairings, withNewer } from "./history";
import { tournamentRefusals } from "./refusals";
import { playersTopic, tournamentTopic } from "./schedule-step";
import type { PairingRow, StoredTournament } from "./stored-tournament";
import { arenaEnd, inSnapshot, readParts, unlessRemoved } from "./stored-tournament";
import { type Tournament, viewTournament } from "./view-tournament";

/** `tournament` with what it was made from. Nobody may change any part of it. */
export type View = { tournament: Tournament; stored: StoredTournament; shown: PairingRow[] };

/** Beside the undecided ones, an arena's view has this many pairings. */
export const recentArenaPairings = 100;
/** A player's new name, or the end of their ban, raises no tournament's version. It shows within this time. */
const keptForMs = 5000;

const cacheOf = perRuntime(({ bus }) => {
  const cache = {
    views: new LRUCache<string, View & { playerChanges: number }>({ max: 200 }),
    playerChanges: 0,
    downtimeMs: 0,
  };
  bus.subscribe(playersTopic, () => {
    cache.playerChanges += 1;
  });
  return cache;
});

/** The database is asked each time, so that a change made through another process shows at once. */
const storedVersion = batched<string, number>(async ({ db }, ids) => {
  const rows = await db
    .select({ id: tournaments.id, version: tournaments.version, removedAt: tournaments.removedAt })
    .from(tournaments)
    .where(inArray(tournaments.id, [...new Set(ids)]));
  return ids.map((id) => {
    const row = rows.find((one) => one.id === id);
    if (!row) return tournamentRefusals.noSuchTournament();
    return row.removedAt === null ? row.version : tournamentRefusals.tournamentRemoved();
  });
});

export async function currentTournament(runtime: Runtime, id: string): Promise<Tournament> {
  return (await currentView(runtime, id)).tournament;
}

export async function currentView(runtime: Runtime, id: string): Promise<View> {
  if (!idPattern.test(id)) throw tournamentRefusals.noSuchTournament();
  const version = await storedVersion(runtime, id);
  return inTurn(runtime, `tournament-view:${id}`, async () => {
    // Serialising a view is slow, so each reader waits for a new turn of the event loop, and shots run in between.
    await setImmediate();
    const { views, playerChanges } = cacheOf(runtime);
    const cached = views.get(id);
    if (cached?.playerChanges === playerChanges && isCurrent(runtime, cached, version)) return cached;
    const view = { ...(await readView(runtime, id, cached)), playerChanges };
    views.set(id, view);
    return view;
  });
}

function isCurrent(runtime: Runtime, { stored, tournament }: View, version: number): boolean {
  const now = runtime.now();
  const hasTimeRunOut = tournament.takesEntries && now >= (arenaEnd(stored.row) ?? Number.POSITIVE_INFINITY);
  return (
    stored.row.version >= version &&
    stored.downtimeMs === knownDowntimeMs(runtime) &&
    now - stored.now < keptForMs &&
    !hasTimeRunOut
  );
}

async function readView(runtime: Runtime, id: string, last: View | undefined): Promise<View> {
  const { stored, shown } = await inSnapshot(runtime, async (tx) => {
    const read = unlessRemoved(await readParts(tx, id, momentOf(runtime)));
    return { stored: read, shown: await readShown(tx, read, last) };
  });
  giveDowntimeBack(stored);
  return { tournament: viewTournament(runtime, stored, shown), stored, shown };
}

async function readShown(tx: Database, stored: StoredTournament, last: View | undefined): Promise<PairingRow[]> {
  const { id, format } = stored.row;
  if (format === "arena") {
    const undecided = stored.pairings.filter(({ decidedBy }) => decidedBy === null);
    return withNewer(await readLastChanged(tx, id, recentArenaPairings), undecided);
  }
  if (!last) return readPairings(tx, id);
  return withNewer(last.shown, await readPairings(tx, id, gt(pairings.version, last.stored.row.version)));
}

/** Has open pages show the time given back after downtime. The deadlines themselves do not depend on this. */
export async function announceDowntime(runtime: Runtime): Promise<void> {
  const cache = cacheOf(runtime);
  if (cache.downtimeMs === knownDowntimeMs(runtime)) return;
  cache.downtimeMs = knownDowntimeMs(runtime);
  for (const { tournament } of [...cache.views.values()])
    if (tournament.state === "running") runtime.bus.publish(tournamentTopic(tournament.id));
}
