import { and, inArray, not } from "drizzle-orm";
import type { Database } from "@/db/connection";
import { searches } from "@/db/schema/lobby";
import { lockUsers } from "../accounts/lock-users";
import { blocksAmong } from "../invitations/blocks";
import { accountForDowntime } from "../matches/downtime";
import { type Duel, startDuels } from "../matches/start-duels";
import { shownRatings } from "../ratings/shown-ratings";
import { newId } from "../runtime/id";
import type { Runtime } from "../runtime/runtime";
import { choosePairs, type Pair } from "./choose-pairs";
import { countOnline } from "./presence";
import { stillSearching } from "./search";
import { seatOrder } from "./seat-order";

const seekersAtOnce = 5000;
const pairsPerTransaction = 50;

/** Any process may do this, and several at once: a pair starts only if it can still take both searches. */
export async function pairPlayers(runtime: Runtime): Promise<void> {
  const { db, bus } = runtime;
  const now = runtime.now();
  const rows = await db
    .select()
    .from(searches)
    .where(stillSearching(now))
    .orderBy(searches.joinedAt)
    .limit(seekersAtOnce);
  if (rows.length < 2) return;

  const userIds = rows.map(({ userId }) => userId);
  const ratingOf = await shownRatings(db, userIds);
  const blockedBy = await blocksAmong(db, userIds);
  const hasChoice = rows.length > 2 || (await countOnline(runtime)) > 2;
  const pairs = choosePairs(
    rows.map(({ userId, rules, joinedAt, avoidUserId }) => ({
      userId,
      waitedMs: now - joinedAt,
      ratings: new Map(rules.map((name) => [name, ratingOf(userId, name)])),
      avoidUserId: hasChoice ? avoidUserId : null,
      blockedIds: blockedBy(userId),
    })),
  );

  while (pairs.length > 0) {
    const batch = pairs.splice(0, pairsPerTransaction);
    await accountForDowntime(runtime);
    const started = await db.transaction((tx) => startPairs(runtime, tx, batch));
    for (const userId of started.flatMap((duel) => duel.userIds)) bus.publish(`lobby:${userId}`);
  }
}

export async function clearLapsedSearches(runtime: Runtime): Promise<void> {
  await runtime.db.delete(searches).where(not(stillSearching(runtime.now())));
}

async function startPairs(runtime: Runtime, tx: Database, pairs: readonly Pair[]): Promise<Duel[]> {
  const userIds = pairs.flatMap((pair) => pair.userIds);
  const users = await lockUsers(tx, userIds);
  const open = await tx
    .select()
    .from(searches)
    .where(and(inArray(searches.userId, userIds), stillSearching(runtime.now())))
    .for("update");

  const duels = pairs.flatMap(({ userIds: pair, rules }): Duel[] => {
    const isWilling = (id: string): boolean =>
      open.some((search) => search.userId === id && search.rules.includes(rules));
    const [one, other] = users.filter(({ id }) => pair.includes(id) && isWilling(id));
    if (!one || !other) return [];
    const [first, second] = seatOrder(one, other);
    const terms = { origin: "lobby", rules, ranked: true, clock: "standard", score: null } as const;
    return [{ id: newId(), userIds: [first.id, second.id], ...terms }];
  });
  if (duels.length > 0) await startDuels(runtime, tx, duels);
  return duels;
}
