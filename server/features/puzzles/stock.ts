// Puzzles are made in small batches, and only when a player is close to having seen them all.

import { createHash, randomInt } from "node:crypto";
import type { Database } from "@/db/connection";
import { puzzles } from "@/db/schema/puzzles";
import type { RankedRules } from "@/engine/ladder";
import { usualRules } from "@/engine/rules/rule-set";
import { seats } from "@/engine/rules/seat";
import { shotsBy } from "@/engine/rules/shot";
import type { Puzzle } from "@/engine/training/puzzle";
import { type Theme, themes } from "@/engine/training/themes";
import { newRating } from "@/server/core/ratings/glicko";
import { findReplays } from "@/server/features/replays/find-replays";
import { type Job, pendingJobs, scheduleJob } from "@/server/runtime/jobs";
import type { Runtime } from "@/server/runtime/runtime";
import { inTransaction } from "@/server/runtime/transaction";
import { findPuzzlesTask, type PuzzleSource } from "./tasks";

export type Shelf = { rules: RankedRules; theme?: Theme };

export const batchSize = 12;
const matchesRead = 2;
/** Far more than the rarest theme needs for a batch. */
const mostHunts = 1000;

/** Returns how many of them are new. */
export async function storePuzzles(db: Database, rules: RankedRules, found: readonly Puzzle[]): Promise<number> {
  if (found.length === 0) return 0;
  const rows = found.map((puzzle) => {
    // A match's shots also have a seat, which is no part of a position.
    const shots = puzzle.shots.map((shot) =>
      shot.sunk ? { cell: shot.cell, result: shot.result, sunk: shot.sunk } : { cell: shot.cell, result: shot.result },
    );
    const id = createHash("sha256")
      .update(JSON.stringify([rules, shots]))
      .digest("hex")
      .slice(0, 12);
    return { ...newRating, ...puzzle, id, rules, shots };
  });
  return (await db.insert(puzzles).values(rows).onConflictDoNothing().returning({ id: puzzles.id })).length;
}

export const stockJob: Job<Shelf> = {
  kind: "puzzles",
  timeLimitMs: 30 * 60_000,
  mostTries: 3,
  atOnce: 2,
  async run(runtime, { input: { rules, theme }, signal }) {
    const { db, workers } = runtime;
    const latest = await findReplays(runtime, null, {
      rules,
      result: "sinking",
      against: "people",
      limit: matchesRead,
    });
    const played = latest.rows.flatMap(({ match }) => seats.map((seat) => shotsBy(seat, match.shots)));
    let added = 0;
    for (let hunts = 0; added < batchSize && hunts < mostHunts; hunts += 1) {
      signal.throwIfAborted();
      const source: PuzzleSource = played[hunts] ?? randomInt(2 ** 31);
      const found = await workers.run(findPuzzlesTask, { rules, source, wanted: theme ? [theme] : themes });
      signal.throwIfAborted();
      added += await storePuzzles(db, rules, found);
    }
  },
};

/** Unless a batch for that shelf is being made already. */
export async function orderPuzzles(runtime: Runtime, shelf: Shelf): Promise<void> {
  const key = `${shelf.rules} ${shelf.theme ?? "any"}`;
  if ((await pendingJobs(runtime.db, stockJob)).some((job) => job.key === key)) return;
  await inTransaction(runtime, (tx) => scheduleJob(runtime, tx, stockJob, { key, input: shelf }));
}

export async function stockNewSite(runtime: Runtime): Promise<void> {
  if (!runtime.config.reviewsWhenIdle) return;
  const [any] = await runtime.db.select({ id: puzzles.id }).from(puzzles).limit(1);
  if (!any) await orderPuzzles(runtime, { rules: usualRules });
}
