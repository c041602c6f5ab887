import { and, desc, eq, inArray, isNotNull, type SQL, sql } from "drizzle-orm";
import type { PgColumn } from "drizzle-orm/pg-core";
import type { Database } from "@/db/connection";
import { matches, type Origin, origins, seats } from "@/db/schema/matches";
import { endings, type Outcome } from "@/engine/rules/match";
import { type RuleSetName, ruleSetNames } from "@/engine/rules/rule-set";
import { readMatches } from "@/server/core/matches/read-matches";
import type { StoredMatch } from "@/server/core/matches/stored-match";
import { requireMember } from "@/server/core/users/find-member";
import { refusal } from "@/server/refusals/refusal";
import { type Page, toPage } from "@/server/runtime/page";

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

type Found = { id: string; key: number | null };

/** Finished matches. */
export async function findReplays(db: Database, query: ReplayQuery): Promise<Page<StoredMatch>> {
  const found = query.player === undefined ? await amongAll(db, query) : await amongPlayers(db, query, query.player);
  const { rows, nextCursor } = toPage(found, query.limit, ({ key, id }) => `${key}_${id}`);
  return {
    rows: await readMatches(
      db,
      rows.map(({ id }) => id),
    ),
    nextCursor,
  };
}

function kindsAllowed({ rules, against, result }: ReplayQuery): {
  rules: RuleSetName[];
  origins: Origin[];
  endings: Outcome["by"][];
} {
  const named = endings.filter((ending) => ending === result);
  return {
    rules: rules ? [rules] : [...ruleSetNames],
    origins: origins.filter(
      (origin) => !against || against === "bots" || (origin === "computer") === (against === "computer"),
    ),
    endings: named.length > 0 ? named : [...endings],
  };
}

function afterCursor({ cursor, order }: ReplayQuery, key: PgColumn, id: PgColumn): SQL | undefined {
  const [, lastKey, lastId] = cursor?.match(replayCursor) ?? [];
  const value = order === "rating" ? sql`${Number(lastKey)}::bigint` : sql.param(Number(lastKey), key);
  return and(isNotNull(key), lastId ? sql`(${key}, ${id}) < (${value}, ${lastId})` : undefined);
}

/** A page from the index for each kind of match, merged. However rare the kind, it reads no match that is not of it. */
function amongAll(db: Database, query: ReplayQuery): Promise<Found[]> {
  if (query.result === "won" || query.result === "lost") throw refusal("resultNeedsPlayer");
  const allowed = kindsAllowed(query);
  const kinds = allowed.rules.flatMap((rules) =>
    allowed.origins.flatMap((origin) => allowed.endings.map((ending) => sql`(${rules}, ${origin}, ${ending})`)),
  );
  const key = query.order === "rating" ? matches.rating : matches.endedAt;
  const ofKind = sql`${matches.rules} = kind.rules and ${matches.origin} = kind.origin and ${matches.wonBy} = kind.ending`;
  const page = db
    .select({ id: matches.id, key })
    .from(matches)
    .where(and(ofKind, eq(matches.hasBot, query.against === "bots"), afterCursor(query, key, matches.id)))
    .orderBy(desc(key), desc(matches.id))
    .limit(query.limit + 1)
    .as("page");
  return db
    .select({ id: page.id, key: page.key })
    .from(sql`(values ${sql.join(kinds, sql`, `)}) as kind (rules, origin, ending)`)
    .crossJoinLateral(page)
    .orderBy(desc(page.key), desc(page.id))
    .limit(query.limit + 1);
}

async function amongPlayers(db: Database, query: ReplayQuery, username: string): Promise<Found[]> {
  const { id } = await requireMember(db, username);
  const allowed = kindsAllowed(query);
  const key = query.order === "rating" ? matches.rating : seats.finishedAt;
  return db
    .select({ id: seats.matchId, key })
    .from(seats)
    .innerJoin(matches, eq(matches.id, seats.matchId))
    .where(
      and(
        eq(seats.userId, id),
        query.result === "won" || query.result === "lost" ? eq(seats.won, query.result === "won") : undefined,
        query.against && query.against !== "computer" ? eq(matches.hasBot, query.against === "bots") : undefined,
        inArray(matches.rules, allowed.rules),
        inArray(matches.origin, allowed.origins),
        inArray(matches.wonBy, allowed.endings),
        afterCursor(query, key, seats.matchId),
      ),
    )
    .orderBy(desc(key), desc(seats.matchId))
    .limit(query.limit + 1);
}
