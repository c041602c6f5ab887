import { and, eq, inArray, not } from "drizzle-orm";
import { searches } from "@/db/schema/lobby";
import { users } from "@/db/schema/users";
import type { MatchSpec } from "@/server/core/matches/start-matches";
import { startMatches } from "@/server/core/matches/start-matches";
import type { TimedTransaction } from "@/server/core/matches/timed-transaction";
import { inTimedTransaction } from "@/server/core/matches/timed-transaction";
import { shownRatings } from "@/server/core/ratings/shown-ratings";
import { blocksAmong } from "@/server/core/users/blocks";
import { lockUsers } from "@/server/core/users/lock-users";
import { countOnline } from "@/server/core/users/presence";
import type { Runtime } from "@/server/runtime/runtime";
import { choosePairs, type Pair } from "./choose-pairs";
import { stillSearching } from "./search";

const seekersAtOnce = 5000;
const pairsPerTransaction = 50;

/** Any process may do this, and several at once: a pair starts only if it can still take both searches. */
export async function pairPlayers(runtime: Runtime): Promise<void> {
  const rows = await runtime.db
    .select({ search: searches, kind: users.kind })
    .from(searches)
    .innerJoin(users, eq(users.id, searches.userId))
    .where(stillSearching(runtime.now()))
    .orderBy(searches.joinedAt)
    .limit(seekersAtOnce);
  for (const kind of ["member", "bot"] as const) {
    await pairAmong(
      runtime,
      rows.flatMap((row) => (row.kind === kind ? row.search : [])),
      kind,
    );
  }
}

async function pairAmong(
  runtime: Runtime,
  rows: (typeof searches.$inferSelect)[],
  kind: "member" | "bot",
): Promise<void> {
  if (rows.length < 2) return;
  const { db } = runtime;
  const now = runtime.now();

  const userIds = rows.map(({ userId }) => userId);
  const ratingOf = await shownRatings(db, userIds);
  const blockedBy = await blocksAmong(db, userIds);
  const hasChoice = rows.length > 2 || (kind === "member" && (await countOnline(runtime)) > 2);
  const pairs = choosePairs(
    rows.map(({ userId, rules, joinedAt, avoidUserId }) => ({
      userId,
      waitedMs: now - joinedAt,
      ratings: new Map(rules.map((name) => [name, ratingOf(userId, kind === "bot" ? "bots" : name)])),
      avoidUserId: hasChoice ? avoidUserId : null,
      blockedIds: blockedBy(userId),
    })),
  );

  while (pairs.length > 0) {
    const batch = pairs.splice(0, pairsPerTransaction);

    await inTimedTransaction(runtime, (tx) => startPairs(runtime, tx, batch));
  }
}

export async function clearLapsedSearches(runtime: Runtime): Promise<void> {
  await runtime.db.delete(searches).where(not(stillSearching(runtime.now())));
}

async function startPairs(runtime: Runtime, tx: TimedTransaction, pairs: readonly Pair[]): Promise<void> {
  const userIds = pairs.flatMap((pair) => pair.userIds);
  // Users are always locked before their searches.
  await lockUsers(tx, userIds);
  const open = await tx
    .select()
    .from(searches)
    .where(and(inArray(searches.userId, userIds), stillSearching(runtime.now())))
    .for("update");

  const specs = pairs
    .filter(({ userIds: pair, rules }) =>
      pair.every((id) => open.some((search) => search.userId === id && search.rules.includes(rules))),
    )
    .map(
      ({ userIds: [one, other], rules }): MatchSpec => ({
        contestants: [{ userId: one }, { userId: other }],
        origin: "lobby",
        rules,
        ranked: true,
        pace: { clock: "standard" },
      }),
    );
  // A pair that is refused has just been banned, blocked or seated elsewhere, and whoever is left goes on searching.
  if (specs.length > 0) await startMatches(runtime, tx, specs);
}
