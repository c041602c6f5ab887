import { and, asc, desc, eq, gt, inArray, lte, ne, sql } from "drizzle-orm";
import { ladderForms } from "@/db/schema/leaderboards";
import { ratings } from "@/db/schema/ratings";
import { users } from "@/db/schema/users";
import type { Ladder } from "@/engine/ladder";
import { opponentOf } from "@/engine/rules/seat";
import { loadMatch } from "@/server/core/matches/load-match";
import { seatOf, userIdsOf } from "@/server/core/matches/stored-match";
import { activeSince, listedByRating, playersIn, rankIn, ratingHistogram } from "@/server/core/ratings/ranks";
import type { Viewer } from "@/server/core/users/session";
import type { Runtime } from "@/server/runtime/runtime";
import { isFormOfRating } from "./forms";
import type { ToPlace } from "./leaderboard";
import { leftToPlace } from "./leaderboard";
import { isRecounting } from "./recount";

export type PlaceAfterMatch = { ladder: Ladder } & (
  | { toPlace: ToPlace }
  | {
      rank: number;
      players: number;
      /** The ranks that this match gained, or that it gave the player their first. Null once it is too late to tell. */
      moved: number | "placed" | null;
      /** The next above, or for the leader the next below. `lead` is the viewer's, in points. */
      rival: { username: string; lead: number } | null;
    }
);

/** After this, others have moved too much for a change of rank to be put down to the match. */
const newsForMs = 60 * 60_000;

/** Where a ranked match leaves one of its players. Null if they are not listed, or have played on that ladder since. */
export async function placeAfterMatch(runtime: Runtime, viewer: Viewer, id: string): Promise<PlaceAfterMatch | null> {
  const stored = await loadMatch(runtime, id);
  const { ladder, holders, endedAt } = stored;
  const seat = seatOf(stored, viewer.id);
  const change = seat === null ? null : holders[seat].rating;
  if (seat === null || !ladder || change?.after == null) return null;

  const standings = await runtime.db
    .select({ standing: ratings, placedAt: ladderForms.placedAt })
    .from(ratings)
    .leftJoin(ladderForms, isFormOfRating)
    .where(and(eq(ratings.ladder, ladder), inArray(ratings.userId, userIdsOf(stored))));
  const own = standings.find(({ standing }) => standing.userId === viewer.id);
  if (!own || own.standing.hidden || own.standing.playedAt !== endedAt || endedAt <= activeSince(runtime.now()))
    return null;
  if (!own.standing.placed) return { ladder, toPlace: leftToPlace(ladder, own.standing) };

  // Each player of the match as they stood before it and after it, if they were on the list then.
  const steps = standings
    .filter(({ standing }) => standing.placed && !standing.hidden && standing.playedAt === endedAt)
    .map(({ standing: { userId, shown }, placedAt }) => {
      const before = holders[userId === viewer.id ? seat : opponentOf(seat)].rating?.before ?? shown;
      return [
        { score: before, players: -Number(placedAt !== endedAt) },
        { score: shown, players: 1 },
      ];
    });
  const forward = steps.flat();
  const back = forward.map(({ score, players }) => ({ score, players: -players }));
  // A long ladder's count lags, and may be from before the match.
  const counted = await ratingHistogram(runtime, ladder);
  const [before, after] = counted.at < endedAt ? [counted, [...counted, ...forward]] : [[...counted, ...back], counted];

  const rank = rankIn(after, change.after);
  const isNews = runtime.now() - endedAt < newsForMs && !(await isRecounting(runtime));
  const moved = own.placedAt === endedAt ? "placed" : rankIn(before, change.before) - rank;
  return {
    ladder,
    rank,
    players: playersIn(after),
    moved: isNews ? moved : null,
    rival: await rivalOf(runtime, own.standing, rank === 1),
  };
}

async function rivalOf(
  runtime: Runtime,
  { userId, ladder, shown }: typeof ratings.$inferSelect,
  isLeading: boolean,
): Promise<{ username: string; lead: number } | null> {
  const [rival] = await runtime.db
    .select({ username: sql<string>`${users.username}`, rating: ratings.shown })
    .from(ratings)
    .innerJoin(users, eq(users.id, ratings.userId))
    .where(
      and(
        listedByRating(runtime, ladder, true),
        ne(ratings.userId, userId),
        (isLeading ? lte : gt)(ratings.shown, shown),
      ),
    )
    .orderBy((isLeading ? desc : asc)(ratings.shown))
    .limit(1);
  return rival ? { username: rival.username, lead: shown - rival.rating } : null;
}
