import { and, asc, desc, eq, type SQL, sql } from "drizzle-orm";
import { ratings } from "@/db/schema/ratings";
import { nameContains, users } from "@/db/schema/users";
import { gamesToPlace, opponentsToPlace } from "@/engine/ladder";
import { type Board, listedOn, ranksOn, scoreColumns } from "@/server/core/ratings/ranks";
import { ownerName } from "@/server/core/users/bots";
import type { Viewer } from "@/server/core/users/session";
import { type Page, toPage } from "@/server/runtime/page";
import type { Runtime } from "@/server/runtime/runtime";

export type LeaderboardRow = {
  username: string;
  rating: number;
  games: number;
  wins: number;
  /** Of a bot. */
  owner?: string;
  rank?: number;
  /** On a list by wins: those of its day or week. */
  periodWins?: number;
  /** For a player still placing: how many more matches, and new opponents, it takes. */
  toPlace?: { games: number; opponents: number };
};

export type Group = "placed" | "placing";
export type LeaderboardQuery = Board & { group: Group; search?: string; cursor?: string | null; limit: number };

/** The score and the user's id of the last row before the page. */
export const leaderboardCursor = /^(-?\d{1,5})_([0-9a-f]{8}(?:-[0-9a-f]{4}){3}-[0-9a-f]{12})$/;

type Entry = Omit<LeaderboardRow, "owner" | "rank" | "periodWins" | "toPlace"> & {
  owner: string | null;
  id: string;
  score: number;
  placed: boolean;
  opponents: string[];
};

const rowsAboveOwn = 3;

/** A list by wins has everyone in the `placed` group. */
export async function listLeaderboard(runtime: Runtime, query: LeaderboardQuery): Promise<Page<LeaderboardRow>> {
  const placed = query.group === "placed";
  if (!placed && query.by !== "rating") return { rows: [], nextCursor: null };
  const [, score, userId] = query.cursor?.match(leaderboardCursor) ?? [];
  const where = and(
    listedOn(runtime, query, placed),
    userId ? sql`${placeOn(query)} < (${Number(score)}, ${userId})` : undefined,
    query.search ? nameContains(query.search) : undefined,
  );
  const { rows, nextCursor } = toPage(
    await readEntries(runtime, query, where, desc, query.limit + 1),
    query.limit,
    cursorAfter,
  );

  const isTop = !userId && !query.search;
  const rankOf =
    isTop || !placed ? (own: number) => 1 + rows.findIndex((row) => row.score === own) : await ranksOn(runtime, query);
  return { rows: rows.map((entry) => rowOf(query, entry, placed ? rankOf(entry.score) : null)), nextCursor };
}

/** The viewer's row, and the page that shows it among its neighbours. Null if they are not listed. */
export async function findOwnPlace(
  runtime: Runtime,
  viewer: Viewer,
  board: Board,
): Promise<{ row: LeaderboardRow; group: Group; cursor: string | null } | null> {
  for (const group of ["placed", "placing"] as const) {
    const listed = listedOn(runtime, board, group === "placed");
    const [own] = await readEntries(runtime, board, and(listed, eq(ratings.userId, viewer.id)), desc, 1);
    if (!own) continue;
    const above = await readEntries(
      runtime,
      board,
      and(listed, sql`${placeOn(board)} > (${own.score}, ${own.id})`),
      asc,
      rowsAboveOwn + 1,
    );
    const before = above[rowsAboveOwn];
    const rank = group === "placed" ? (await ranksOn(runtime, board))(own.score) : null;
    return { row: rowOf(board, own, rank), group, cursor: before ? cursorAfter(before) : null };
  }
  return null;
}

function placeOn({ by }: Board): SQL {
  return sql`(${scoreColumns[by]}, ${ratings.userId})`;
}

function cursorAfter({ score, id }: Entry): string {
  return `${score}_${id}`;
}

function readEntries(
  { db }: Runtime,
  { by }: Board,
  where: SQL | undefined,
  direction: typeof asc,
  limit: number,
): Promise<Entry[]> {
  const { games, wins, placed, opponents, shown } = ratings;
  const score = sql<number>`${scoreColumns[by]}`;
  return db
    .select({
      id: users.id,
      username: sql<string>`${users.username}`,
      owner: ownerName(users.ownerId),
      rating: shown,
      score,
      games,
      wins,
      placed,
      opponents,
    })
    .from(ratings)
    .innerJoin(users, eq(users.id, ratings.userId))
    .where(where)
    .orderBy(direction(scoreColumns[by]), direction(ratings.userId))
    .limit(limit);
}

function rowOf({ ladder, by }: Board, entry: Entry, rank: number | null): LeaderboardRow {
  const { username, owner, rating, games, wins, score, placed, opponents } = entry;
  const toPlace = {
    games: Math.max(0, gamesToPlace - games),
    opponents: Math.max(0, opponentsToPlace(ladder) - opponents.length),
  };
  return {
    username,
    rating,
    games,
    wins,
    ...(owner && { owner }),
    ...(rank !== null && { rank }),
    ...(by !== "rating" && { periodWins: score }),
    ...(!placed && { toPlace }),
  };
}
