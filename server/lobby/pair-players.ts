import { and, arrayContains, inArray, not } from "drizzle-orm";
import { searches } from "@/db/schema/lobby";
import { startMatch } from "@/engine/rules/match";
import { ruleSets } from "@/engine/rules/rule-set";
import { lockUsers } from "../accounts/lock-users";
import { createMatch } from "../matches/create-match";
import { accountForDowntime } from "../matches/downtime";
import { shownRatings } from "../ratings/shown-ratings";
import type { Runtime } from "../runtime/runtime";
import { choosePairs, type Pair } from "./choose-pairs";
import { countOnline } from "./presence";
import { stillSearching } from "./search";
import { seatOrder } from "./seat-order";

/** Any process may do this, and several at once: a pair starts only if it can still take both searches. */
export async function pairPlayers(runtime: Runtime): Promise<void> {
  const now = runtime.now();
  const rows = await runtime.db.select().from(searches).where(stillSearching(now));
  if (rows.length < 2) return;

  const ratingOf = await shownRatings(
    runtime.db,
    rows.map(({ userId }) => userId),
  );
  const hasChoice = rows.length > 2 || (await countOnline(runtime)) > 2;
  const seekers = rows.map(({ userId, rules, joinedAt, avoidUserId }) => ({
    userId,
    waitedMs: now - joinedAt,
    ratings: new Map(rules.map((name) => [name, ratingOf(userId, name)])),
    avoidUserId: hasChoice ? avoidUserId : null,
  }));
  for (const pair of choosePairs(seekers)) await startPair(runtime, pair);
}

export async function clearLapsedSearches(runtime: Runtime): Promise<void> {
  await runtime.db.delete(searches).where(not(stillSearching(runtime.now())));
}

async function startPair(runtime: Runtime, { userIds, rules }: Pair): Promise<void> {
  await accountForDowntime(runtime);
  const started = await runtime.db.transaction(async (tx) => {
    const [one, other] = await lockUsers(tx, userIds);
    const theirs = and(
      inArray(searches.userId, userIds),
      arrayContains(searches.rules, [rules]),
      stillSearching(runtime.now()),
    );
    const open = await tx.select({ userId: searches.userId }).from(searches).where(theirs).for("update");
    if (!one || !other || open.length < 2) return false;

    await tx.delete(searches).where(inArray(searches.userId, userIds));
    const [first, second] = seatOrder(one, other);
    const terms = { rules: ruleSets[rules], control: runtime.config.standardControl, computerSeat: null };
    const entrants = [{ userId: first.id }, { userId: second.id }] as const;
    await createMatch(tx, { match: startMatch(terms, runtime.now()), ladder: rules, entrants });
    return true;
  });
  if (started) for (const userId of userIds) runtime.bus.publish(`lobby:${userId}`);
}
