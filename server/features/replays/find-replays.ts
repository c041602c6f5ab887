import { and, asc, desc, eq, gte, inArray, isNotNull, lt, not, type SQL, sql } from "drizzle-orm";
import type { PgColumn } from "drizzle-orm/pg-core";
import { hasOwnRules, matches, seats } from "@/db/schema/matches";
import { rankedRules } from "@/engine/ladder";
import { endings, type Outcome } from "@/engine/rules/match";
import type { RuleSetName } from "@/engine/rules/rule-set";
import { presetNames } from "@/engine/rules/rule-set";
import { matchOrigins } from "@/server/core/matches/hooks";
import { readMatches } from "@/server/core/matches/read-matches";
import type { StoredMatch } from "@/server/core/matches/stored-match";
import { isSeatShownTo } from "@/server/core/matches/unlisted";
import { findMember, requireMember } from "@/server/core/users/find-member";
import type { Viewer } from "@/server/core/users/session";
import { requireAccount } from "@/server/core/users/session";
import { isStaffUser } from "@/server/core/users/staff";
import { startOfDay } from "@/server/runtime/calendar";
import { type Page, toPage } from "@/server/runtime/page";
import type { Runtime } from "@/server/runtime/runtime";
import { bookmarksOf } from "./bookmarks";
import { replayRefusals } from "./refusals";

export type ReplayQuery = {
  player?: string;
  /** Only with a `player`. */
  opponent?: string;
  /** Days in the site's time zone, both included. */
  from?: number;
  to?: number;
  /** Only the viewer's bookmarks. */
  bookmarked?: boolean;
  rules?: RuleSetName;
  /** `won` and `lost` are the player's. */
  result?: "won" | "lost" | Outcome["by"];
  /** Matches with a bot in them are listed only for `bots`, or among all of one player's, or among bookmarks. */
  against?: "people" | "computer" | "bots";
  /** By `rating`, only ranked matches are listed. */
  order?: "newest" | "oldest" | "rating";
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
  const search = await searchFor(runtime, viewer, query);
  const found = await db
    .select({ id: sql<string>`found.id`, key: sql`found.key`.mapWith(sortKey(query)) })
    .from(sql`(${search}) as found (id, key)`)
    .orderBy(...inOrder(query, sql`found.key`, sql`found.id`))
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

/** Starts from whichever is the smallest: the viewer's bookmarks, a player's matches, or all. */
async function searchFor(runtime: Runtime, viewer: Viewer | null, query: ReplayQuery): Promise<SQL> {
  const { db } = runtime;
  const { from, to, result } = query;
  if (from !== undefined && to !== undefined && from > to) throw replayRefusals.datesBackwards();
  const marked = query.bookmarked ? await bookmarksOf(db, requireAccount(viewer).id) : null;
  if (query.player === undefined) {
    if (query.opponent !== undefined) throw replayRefusals.opponentNeedsPlayer();
    if (result === "won" || result === "lost") throw replayRefusals.resultNeedsPlayer();
    // Whoever has bookmarked an unlisted match had its link. Seat 0 stands for each match once.
    return marked
      ? amongSeats(runtime, query, and(inArray(seats.matchId, marked), eq(seats.seat, 0)))
      : amongAll(runtime, viewer, query);
  }

  const player = await requireMember(db, query.player);
  const opponent = query.opponent === undefined ? undefined : await findMember(db, query.opponent);
  if (opponent === null) throw replayRefusals.noSuchOpponent();
  const facesOpponent =
    opponent &&
    sql`exists (select from ${seats} other
      where other.match_id = ${seats.matchId} and other.seat <> ${seats.seat} and other.user_id = ${opponent.id})`;
  const isFound = marked ? inArray(seats.matchId, marked) : isSeatShownTo(viewer);
  return amongSeats(runtime, query, and(eq(seats.userId, player.id), isFound, facesOpponent));
}

function kindsAllowed(
  runtime: Runtime,
  { against, result }: ReplayQuery,
): {
  origins: string[];
  endings: Outcome["by"][];
} {
  const named = endings.filter((ending) => ending === result);
  return {
    origins: matchOrigins
      .handlers(runtime)
      .filter((origin) => !against || against === "bots" || (origin === "computer") === (against === "computer")),
    endings: named.length > 0 ? named : [...endings],
  };
}

function afterCursor({ cursor, order }: ReplayQuery, key: PgColumn, id: PgColumn): SQL | undefined {
  const [, lastKey, lastId] = cursor?.match(replayCursor) ?? [];
  const value = order === "rating" ? sql`${Number(lastKey)}::bigint` : sql.param(Number(lastKey), key);
  const beyond = order === "oldest" ? sql`>` : sql`<`;
  return and(isNotNull(key), lastId ? sql`(${key}, ${id}) ${beyond} (${value}, ${lastId})` : undefined);
}

function inOrder({ order }: ReplayQuery, key: PgColumn | SQL, id: PgColumn | SQL): SQL[] {
  return [key, id].map(order === "oldest" ? asc : desc);
}

function withinDates({ config }: Runtime, { from, to }: ReplayQuery, endedAt: PgColumn): SQL | undefined {
  return and(
    from === undefined ? undefined : gte(endedAt, startOfDay(from, config.timeZone)),
    to === undefined ? undefined : lt(endedAt, startOfDay(to + 1, config.timeZone)),
  );
}

function sortKey({ order }: ReplayQuery): PgColumn {
  return order === "rating" ? matches.rating : matches.endedAt;
}

// Each search below selects the ids and sort keys of enough matches for a page.

function amongAll(runtime: Runtime, viewer: Viewer | null, query: ReplayQuery): SQL {
  const listed = amongKinds(runtime, query, not(matches.isUnlisted));
  if (!viewer) return listed;
  const forStaff = amongKinds(runtime, query, and(sql`${matches.isUnlisted}`, isStaffUser(viewer.id)));
  const hasBot = eq(matches.hasBot, query.against === "bots");
  const own = amongSeats(runtime, query, and(eq(seats.userId, viewer.id), sql`${seats.isUnlisted}`, hasBot));
  return sql`(${listed}) union (${forStaff}) union (${own})`;
}

function amongKinds(runtime: Runtime, query: ReplayQuery, listing: SQL | undefined): SQL {
  const named = query.rules ? [query.rules] : query.order === "rating" ? rankedRules : presetNames;
  const byName = pagesOf(runtime, query, named, and(listing, sql`${matches.rules} = kind.rules`));
  if (query.rules || query.order === "rating") return byName;
  return sql`(${byName}) union all (${pagesOf(runtime, query, ["own"], and(listing, hasOwnRules))})`;
}

/** A page from an index for each kind of match. However rare the kind, it reads no match that is not of it. */
function pagesOf(runtime: Runtime, query: ReplayQuery, names: readonly string[], listing: SQL | undefined): SQL {
  const allowed = kindsAllowed(runtime, query);
  const kinds = names.flatMap((rules) =>
    allowed.origins.flatMap((origin) => allowed.endings.map((ending) => sql`(${rules}, ${origin}, ${ending})`)),
  );
  const key = sortKey(query);
  const ofKind = sql`${matches.origin} = kind.origin and ${matches.wonBy} = kind.ending`;
  const page = runtime.db
    .select({ id: matches.id, key })
    .from(matches)
    .where(
      and(
        ofKind,
        eq(matches.hasBot, query.against === "bots"),
        listing,
        withinDates(runtime, query, matches.endedAt),
        afterCursor(query, key, matches.id),
      ),
    )
    .orderBy(...inOrder(query, key, matches.id))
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
        query.rules && eq(matches.rules, query.rules),
        inArray(matches.origin, allowed.origins),
        inArray(matches.wonBy, allowed.endings),
        withinDates(runtime, query, seats.finishedAt),
        afterCursor(query, key, seats.matchId),
      ),
    )
    .orderBy(...inOrder(query, key, seats.matchId))
    .limit(query.limit + 1)
    .getSQL();
}
