import {
  and,
  count,
  eq,
  gt,
  gte,
  inArray,
  isNotNull,
  ne,
  notInArray,
  or,
  type SQL,
  type SQLWrapper,
} from "drizzle-orm";
import { alias, type PgColumn, type SelectedFields } from "drizzle-orm/pg-core";
import type { Database } from "@/db/connection";
import { seats } from "@/db/schema/matches";
import { rankedMeetingsADay } from "@/engine/ladder";
import type { BySeat } from "@/engine/rules/seat";
import { dayMs } from "@/server/runtime/calendar";
import type { Runtime } from "@/server/runtime/runtime";

const other = alias(seats, "other");

/** Selects `columns` for each of these users and each opponent with whom they have used up their ranked matches for now. */
function selectCapped(
  db: Database,
  columns: SelectedFields,
  userIds: readonly string[],
  now: number,
): SQLWrapper & Promise<Record<string, unknown>[]> {
  return db
    .select(columns)
    .from(seats)
    .innerJoin(other, and(eq(other.matchId, seats.matchId), ne(other.seat, seats.seat)))
    .where(
      and(
        inArray(seats.userId, userIds),
        // Anytime matches count from their start, or two players could begin any number before the first had ended.
        or(gt(seats.finishedAt, now - dayMs), eq(seats.live, "anytime")),
        isNotNull(seats.ratingBefore),
        isNotNull(other.userId),
      ),
    )
    .groupBy(seats.userId, other.userId)
    .having(gte(count(), rankedMeetingsADay));
}

/** Gives, for each of these pairs, whether it has used up its ranked matches for now. One query serves them all. */
export async function cappedAmong(
  { config, now }: Runtime,
  db: Database,
  pairs: readonly BySeat<string>[],
): Promise<(pair: BySeat<string>) => boolean> {
  if (!config.limitsApply || pairs.length === 0) return () => false;
  const userIds = pairs.map(([userId]) => userId);
  const capped = await selectCapped(db, { userId: seats.userId, otherId: other.userId }, userIds, now());
  return ([first, second]) => capped.some(({ userId, otherId }) => userId === first && otherId === second);
}

/** Picks the rows whose `opponentId` can still play a ranked match with this user. */
export function isUncappedWith(
  { config, now }: Runtime,
  db: Database,
  userId: string,
  opponentId: PgColumn,
): SQL | undefined {
  return config.limitsApply
    ? notInArray(opponentId, selectCapped(db, { id: other.userId }, [userId], now()))
    : undefined;
}
