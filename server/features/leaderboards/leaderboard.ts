import { and, asc, desc, eq, inArray, type SQL, sql } from "drizzle-orm";
import { ladderForms, periodWins } from "@/db/schema/leaderboards";
import { ratings } from "@/db/schema/ratings";
import { nameContains, users } from "@/db/schema/users";
import type { Ladder } from "@/engine/ladder";
import { gamesToPlace, opponentsToPlace } from "@/engine/ladder";
import { rankIn } from "@/server/core/ratings/ranks";
import { ownerName } from "@/server/core/users/bots";
import type { Viewer } from "@/server/core/users/session";
import { requireAccount } from "@/server/core/users/session";
import { circleOf } from "@/server/features/people/follows";
import type { Page } from "@/server/runtime/page";
import { toPage } from "@/server/runtime/page";
import type { Runtime } from "@/server/runtime/runtime";
import type { Board, Listing } from "./board";
import { listingOf } from "./board";
import { formColumns, isFormOfRating, resultsIn } from "./forms";
import type { WeekAgo } from "./movement";
import { listedRatingAt, weekAgo } from "./movement";
import { isRecounting } from "./recount";
import type { Form } from "./results";

export type ToPlace = { games: number; opponents: number };

export type LeaderboardRow = {
  username: string;
  rating: number;
  games: number;
  wins: number;
  /** The last five results, newest first. */
  form: ("won" | "lost")[];
  /** Of a bot. */
  owner?: string;
  rank?: number;
  /** On a list by rating: the ranks gained in a week, or null for a player who had no rank a week ago. */
  moved?: number | null;
  /** On a list by wins: those of its period. */
  periodWins?: number;
  /** For a player still placing: how many more matches, and new opponents, it takes. */
  toPlace?: ToPlace;
};

export type Group = "placed" | "placing";
export type LeaderboardQuery = Board & {
  group: Group;
  search?: string;
  following?: boolean;
  cursor?: string | null;
  limit: number;
};

/** The score and the user's id of the last row before the page. */
export const leaderboardCursor = /^(-?\d{1,5})_([0-9a-f]{8}(?:-[0-9a-f]{4}){3}-[0-9a-f]{12})$/;

type Entry = Pick<LeaderboardRow, "username" | "rating" | "games" | "wins"> & {
  owner: string | null;
  id: string;
  score: number;
  placed: boolean;
  opponents: string[];
  form: Form | null;
  ratingThen: number | null;
};

/** A listing, and how it stood a week ago if its rows show their movement. */
type Source = Listing & { ladder: Ladder; past: WeekAgo | null };

const rowsAboveOwn = 3;

/** A list by wins has everyone in the `placed` group. */
export async function listLeaderboard(
  runtime: Runtime,
  viewer: Viewer | null,
  query: LeaderboardQuery,
): Promise<Page<LeaderboardRow>> {
  const placed = query.group === "placed";
  const circle = query.following && (await circleOf(runtime.db, requireAccount(viewer).id));
  if (!placed && query.by !== "rating") return { rows: [], nextCursor: null };
  const source = await sourceOf(runtime, query, placed);
  const [, score, userId] = query.cursor?.match(leaderboardCursor) ?? [];
  const where = and(
    userId ? sql`${placeOn(source)} < (${Number(score)}, ${userId})` : undefined,
    query.search ? nameContains(query.search) : undefined,
    circle ? inArray(source.userId, circle) : undefined,
  );
  const entries = await readEntries(runtime, source, where, desc, query.limit + 1);
  const { rows, nextCursor } = toPage(entries, query.limit, cursorAfter);
  if (!placed) return { rows: rows.map((entry) => rowOf(source, entry, null)), nextCursor };

  // The top of the whole list ranks itself, with no count that could lag.
  const histogram = where ? await source.histogram() : rows.map((row) => ({ score: row.score, players: 1 }));
  return { rows: rows.map((entry) => rowOf(source, entry, rankIn(histogram, entry.score))), nextCursor };
}

/** The viewer's row, and the page that shows it among its neighbours. Null if they are not listed. */
export async function findOwnPlace(
  runtime: Runtime,
  viewer: Viewer,
  board: Board,
): Promise<{ row: LeaderboardRow; group: Group; cursor: string | null } | null> {
  const groups: Group[] = board.by === "rating" ? ["placed", "placing"] : ["placed"];
  for (const group of groups) {
    const source = await sourceOf(runtime, board, group === "placed");
    const [own] = await readEntries(runtime, source, eq(source.userId, viewer.id), desc, 1);
    if (!own) continue;
    const isAbove = sql`${placeOn(source)} > (${own.score}, ${own.id})`;
    const before = (await readEntries(runtime, { ...source, past: null }, isAbove, asc, rowsAboveOwn + 1))[
      rowsAboveOwn
    ];
    const rank = group === "placed" ? rankIn(await source.histogram(), own.score) : null;
    return { row: rowOf(source, own, rank), group, cursor: before ? cursorAfter(before) : null };
  }
  return null;
}

export function leftToPlace(ladder: Ladder, { games, opponents }: { games: number; opponents: string[] }): ToPlace {
  return {
    games: Math.max(0, gamesToPlace - games),
    opponents: Math.max(0, opponentsToPlace(ladder) - opponents.length),
  };
}

async function sourceOf(runtime: Runtime, board: Board, placed: boolean): Promise<Source> {
  const listing = listingOf(runtime, board, placed);
  const showsMovement = placed && !listing.isByWins && !(await isRecounting(runtime));
  const past = showsMovement ? await weekAgo(runtime, board.ladder) : null;
  return { ...listing, ladder: board.ladder, past };
}

function placeOn({ score, userId }: Listing): SQL {
  return sql`(${score}, ${userId})`;
}

function cursorAfter({ score, id }: Entry): string {
  return `${score}_${id}`;
}

function readEntries(
  { db }: Runtime,
  source: Source,
  where: SQL | undefined,
  direction: typeof asc,
  limit: number,
): Promise<Entry[]> {
  const { games, wins, placed, opponents, shown } = ratings;
  const players = db
    .select({
      id: users.id,
      username: sql<string>`${users.username}`,
      owner: ownerName(users.ownerId),
      rating: shown,
      score: sql<number>`${source.score}`,
      games,
      wins,
      placed,
      opponents,
      form: formColumns,
      ratingThen: source.past ? listedRatingAt(source.past.at) : sql<null>`null`,
    })
    .from(ratings)
    .innerJoin(users, eq(users.id, ratings.userId))
    .leftJoin(ladderForms, isFormOfRating)
    .$dynamic();
  if (source.isByWins)
    players.innerJoin(periodWins, and(eq(periodWins.userId, ratings.userId), eq(periodWins.ladder, ratings.ladder)));
  return players
    .where(and(source.where, where))
    .orderBy(direction(source.score), direction(source.userId))
    .limit(limit);
}

function rowOf({ ladder, isByWins, past }: Source, entry: Entry, rank: number | null): LeaderboardRow {
  const { username, owner, rating, games, wins, score, placed, ratingThen } = entry;
  // On a ladder that is not a week old everybody would be new, which is no news.
  const hasPast = rank !== null && past !== null && past.histogram.length > 0;
  return {
    username,
    rating,
    games,
    wins,
    form: resultsIn(entry.form),
    ...(owner && { owner }),
    ...(rank !== null && { rank }),
    ...(hasPast && { moved: ratingThen === null ? null : rankIn(past.histogram, ratingThen) - rank }),
    ...(isByWins && { periodWins: score }),
    ...(!placed && { toPlace: leftToPlace(ladder, entry) }),
  };
}
