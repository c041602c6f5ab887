import { and, desc, eq, inArray, isNotNull, not, type SQL, sql } from "drizzle-orm";
import type { PgColumn } from "drizzle-orm/pg-core";
import { matches, seats } from "@/db/schema/matches";
import { endings, type Outcome } from "@/engine/rules/match";
import { type RuleSetName, ruleSetNames } from "@/engine/rules/rule-set";
import { matchOrigins } from "@/server/core/matches/hooks";
import { readMatches } from "@/server/core/matches/read-matches";
import type { StoredMatch } from "@/server/core/matches/stored-match";
import { isSeatShownTo } from "@/server/core/matches/unlisted";
import { requireMember } from "@/server/core/users/find-member";
import type { Viewer } from "@/server/core/users/session";
import { isStaffUser } from "@/server/core/users/staff";
import { type Page, toPage } from "@/server/runtime/page";
import type { Runtime } from "@/server/runtime/runtime";
import { replayRefusals } from "./refusals";

export type ReplayQuery = {
  player?: string;
  rules?: RuleSetName;
  /** `won` and `lost` are the player's. */
  result?: "won" | "lost" | Outcome["by"];
  /** Matches with a bot in them are listed only for `bots`, or among all of one player's. */
  against?: "people" | "computer" | "bots";
  /** By `rating`, only ranked matches are listed. */
  order?: "newest" | "rating";
  cursor?: string | null;
  limit: number;
};

/** The end in milliseconds, or the rating, and the id of the last match before the page. */
export const replayCursor = /^(-?\d{1,13})_([0-9A-Za-z]{12})$/;

/** The finished matches that the viewer may find without their links. */
export async function findReplays(
  runtime: Runtime,
  viewer: Viewer | null,
  query: ReplayQuery,
): Promise<Page<StoredMatch>> {
  const { db } = runtime;
  const player = query.player === undefined ? null : await requireMember(db, query.player);
  const search = player
    ? amongSeats(runtime, query, and(eq(seats.userId, player.id), isSeatShownTo(viewer)))
    : amongAll(runtime, viewer, query);
  const found = await db
    .select({ id: sql<string>`found.id`, key: sql`found.key`.mapWith(sortKey(query)) })
    .from(sql`(${search}) as found (id, key)`)
    .orderBy(sql`found.key desc, found.id desc`)
    .limit(query.limit + 1);
  const { rows, nextCursor } = toPage(found, query.limit, ({ key, id }) => `${key}_${id}`);
  return {
    rows: await readMatches(
      db,
      rows.map(({ id }) => id),
    ),
    nextCursor,
  };
}

function kindsAllowed(
  runtime: Runtime,
  { rules, against, result }: ReplayQuery,
): {
  rules: RuleSetName[];
  origins: string[];
  endings: Outcome["by"][];
} {
  const named = endings.filter((ending) => ending === result);
  return {
    rules: rules ? [rules] : [...ruleSetNames],
    origins: matchOrigins
      .handlers(runtime)
      .filter((origin) => !against || against === "bots" || (origin === "computer") === (against === "computer")),
    endings: named.length > 0 ? named : [...endings],
  };
}

function afterCursor({ cursor, order }: ReplayQuery, key: PgColumn, id: PgColumn): SQL | undefined {
  const [, lastKey, lastId] = cursor?.match(replayCursor) ?? [];
  const value = order === "rating" ? sql`${Number(lastKey)}::bigint` : sql.param(Number(lastKey), key);
  return and(isNotNull(key), lastId ? sql`(${key}, ${id}) < (${value}, ${lastId})` : undefined);
}

function sortKey({ order }: ReplayQuery): PgColumn {
  return order === "rating" ? matches.rating : matches.endedAt;
}

// Each search below selects the ids and sort keys of enough matches for a page.

function amongAll(runtime: Runtime, viewer: Viewer | null, query: ReplayQuery): SQL {
  if (query.result === "won" || query.result === "lost") throw replayRefusals.resultNeedsPlayer();
  const listed = amongKinds(runtime, query, not(matches.isUnlisted));
  if (!viewer) return listed;
  const forStaff = amongKinds(runtime, query, and(sql`${matches.isUnlisted}`, isStaffUser(viewer.id)));
  const hasBot = eq(matches.hasBot, query.against === "bots");
  const own = amongSeats(runtime, query, and(eq(seats.userId, viewer.id), sql`${seats.isUnlisted}`, hasBot));
  return sql`(${listed}) union (${forStaff}) union (${own})`;
}

/** A page from the index for each kind of match. However rare the kind, it reads no match that is not of it. */
function amongKinds(runtime: Runtime, query: ReplayQuery, listing: SQL | undefined): SQL {
  const allowed = kindsAllowed(runtime, query);
  const kinds = allowed.rules.flatMap((rules) =>
    allowed.origins.flatMap((origin) => allowed.endings.map((ending) => sql`(${rules}, ${origin}, ${ending})`)),
  );
  const key = sortKey(query);
  const ofKind = sql`${matches.rules} = kind.rules and ${matches.origin} = kind.origin and ${matches.wonBy} = kind.ending`;
  const page = runtime.db
    .select({ id: matches.id, key })
    .from(matches)
    .where(and(ofKind, eq(matches.hasBot, query.against === "bots"), listing, afterCursor(query, key, matches.id)))
    .orderBy(desc(key), desc(matches.id))
    .limit(query.limit + 1);
  return sql`select page.* from (values ${sql.join(kinds, sql`, `)}) as kind (rules, origin, ending), lateral ${page} as page`;
}

function amongSeats(runtime: Runtime, query: ReplayQuery, whichSeats: SQL | undefined): SQL {
  const allowed = kindsAllowed(runtime, query);
  const key = query.order === "rating" ? matches.rating : seats.finishedAt;
  return runtime.db
    .select({ id: seats.matchId, key })
    .from(seats)
    .innerJoin(matches, eq(matches.id, seats.matchId))
    .where(
      and(
        whichSeats,
        query.result === "won" || query.result === "lost" ? eq(seats.won, query.result === "won") : undefined,
        query.against && query.against !== "computer" ? eq(matches.hasBot, query.against === "bots") : undefined,
        inArray(matches.rules, allowed.rules),
        inArray(matches.origin, allowed.origins),
        inArray(matches.wonBy, allowed.endings),
        afterCursor(query, key, seats.matchId),
      ),
    )
    .orderBy(desc(key), desc(seats.matchId))
    .limit(query.limit + 1)
    .getSQL();
}
