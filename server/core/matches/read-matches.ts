import { eq } from "drizzle-orm";
import { isAnyOfIds } from "@/db/any-of";
import type { Database } from "@/db/connection";
import { matches, seats } from "@/db/schema/matches";
import { users } from "@/db/schema/users";
import { levels } from "@/engine/bots/levels";
import { seats as bothSeats } from "@/engine/rules/seat";
import { shownName } from "@/server/core/users/username";
import { type MatchRow, parseMatchRow } from "./match-row";
import type { Holder, StoredMatch } from "./stored-match";

type SeatRow = {
  seat: typeof seats.$inferSelect;
  user: Pick<typeof users.$inferSelect, "id" | "kind" | "username"> | null;
};

type Read = { execute(values: { ids: string }): Promise<(SeatRow & { match: MatchRow })[]> };

function prepareRead(db: Database): Read {
  return db
    .select({ match: matches, seat: seats, user: { id: users.id, kind: users.kind, username: users.username } })
    .from(matches)
    .innerJoin(seats, eq(seats.matchId, matches.id))
    .leftJoin(users, eq(users.id, seats.userId))
    .where(isAnyOfIds(matches.id))
    .orderBy(seats.seat)
    .prepare("read_matches");
}

const reads = new WeakMap<Database, Read>();

/** In the order of `ids`, leaving out those that do not exist. One statement, so match and seats agree. */
export async function readMatches(db: Database, ids: readonly string[]): Promise<StoredMatch[]> {
  if (ids.length === 0) return [];
  const read = reads.get(db) ?? prepareRead(db);
  reads.set(db, read);
  const rows = await read.execute({ ids: ids.join() });

  return ids.flatMap((id) => {
    const [first, second] = rows.filter(({ match }) => match.id === id);
    if (!first || !second) return [];
    const { version, ladder, capped, origin, score0, score1, createdAt, endedAt } = first.match;
    const score = score0 === null || score1 === null ? null : ([score0, score1] as const);
    const holders = [holderOf(first), holderOf(second)] as const;
    const computerSeat = bothSeats.find((seat) => holders[seat].kind === "computer") ?? null;
    return {
      id,
      version,
      ladder,
      capped,
      origin,
      score,
      createdAt,
      endedAt,
      holders,
      match: parseMatchRow(first.match, computerSeat),
    };
  });
}

function holderOf({ seat, user }: SeatRow): Holder {
  const rating = seat.ratingBefore === null ? null : { before: seat.ratingBefore, after: seat.ratingAfter };
  if (seat.level) return { id: seat.level, kind: "computer", name: levels[seat.level].title, rating };
  if (!user) throw new Error(`Seat ${seat.seat} of match ${seat.matchId} has no holder.`);
  return { id: user.id, kind: user.kind, name: shownName(user), rating };
}
