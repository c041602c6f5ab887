import { and, eq, isNotNull, ne, sql } from "drizzle-orm";
import { alias } from "drizzle-orm/pg-core";
import { rowsOf } from "@/db/rows";
import { matches, seats } from "@/db/schema/matches";
import { follows } from "@/db/schema/people";
import { users } from "@/db/schema/users";
import type { RuleSetName } from "@/engine/rules/rule-set";
import { isBlockBetween } from "@/server/core/users/blocks";
import type { Viewer } from "@/server/core/users/session";
import type { Runtime } from "@/server/runtime/runtime";
import { isShownOnline } from "./presence";

export type Person = {
  username: string;
  isFollowed: boolean;
  /** `playing` is online, in a match with a clock. */
  presence: "here" | "playing" | "away";
  /** The viewer's own, over all their matches together. */
  wins: number;
  losses: number;
  /** Of their last match together. */
  terms: { rules: RuleSetName; ranked: boolean } | null;
};

const most = { followed: 16, opponents: 8 };

/** The members whom the viewer follows, and then their latest opponents. In each part, those who are online come first. */
export async function listPeople(runtime: Runtime, viewer: Viewer): Promise<Person[]> {
  const { db } = runtime;
  const other = alias(seats, "other");
  const met = db
    .select({
      id: other.userId,
      wins: sql<number>`count(*) filter (where ${seats.won})::integer`.as("wins"),
      losses: sql<number>`count(*) filter (where not ${seats.won})::integer`.as("losses"),
      metAt: sql`max(${seats.finishedAt})`.as("met_at"),
      lastMatchId: sql`(array_agg(${seats.matchId} order by ${seats.finishedAt} desc))[1]`.as("last_match_id"),
    })
    .from(seats)
    .innerJoin(other, and(eq(other.matchId, seats.matchId), ne(other.seat, seats.seat)))
    .where(and(eq(seats.userId, viewer.id), isNotNull(seats.finishedAt), isNotNull(other.userId)))
    .groupBy(other.userId);
  const followed = db.select({ id: follows.followedId }).from(follows).where(eq(follows.userId, viewer.id));

  const rows = await rowsOf<Omit<Person, "terms"> & { rules: RuleSetName | null; ranked: boolean }>(
    db,
    sql`with known as (
        select users.id, users.username, followed.id is not null as is_followed, ${isShownOnline(runtime)} as is_online,
          wins, losses, met_at, last_match_id
        from ${met} met (id) full join ${followed} followed (id) on followed.id = met.id
          join ${users} on users.id = coalesce(met.id, followed.id)
        where users.kind = 'member' and users.banned_at is null and not ${isBlockBetween(viewer.id, users.id)}),
      chosen as (
        (select * from known where is_followed order by is_online desc, met_at desc nulls last, username limit ${most.followed})
        union all (select * from known where not is_followed order by met_at desc limit ${most.opponents}))
      select username, is_followed as "isFollowed", coalesce(wins, 0) as wins, coalesce(losses, 0) as losses, matches.rules,
        matches.ladder is not null or matches.capped as ranked,
        case when not is_online then 'away'
          when exists (select from ${seats} where user_id = chosen.id and live = 'clocked') then 'playing'
          else 'here' end as presence
      from chosen left join ${matches} on matches.id = last_match_id
      order by is_followed desc, is_online desc, met_at desc nulls last, username`,
  );
  return rows.map(({ rules, ranked, ...person }) => ({ ...person, terms: rules && { rules, ranked } }));
}
