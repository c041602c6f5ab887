import type { LevelName } from "@/engine/computer/levels";
import { levels } from "@/engine/computer/levels";
import type { Ladder } from "@/engine/ladder";
import type { LeaderboardRow } from "@/server/site/api-types";

/** A computer level's rating, to measure oneself by. It is no player, and takes no rank. */
export type Mark = { name: LevelName; rating: number };

export function marksOn(ladder: Ladder): Mark[] {
  if (ladder !== "solo") return [];
  return Object.values(levels).flatMap(({ name, rating }) => (rating === null ? [] : { name, rating }));
}

/** Sorts the marks in by rating among the page's ranked rows, or among the unranked ones if it has no others. */
export function withMarks(rows: readonly LeaderboardRow[], marks: readonly Mark[]): (LeaderboardRow | Mark)[] {
  if (marks.length === 0) return [...rows];
  const placed = rows.filter(({ rank }) => rank !== undefined);
  const leading = placed.length > 0 ? placed : rows;
  const marked = [...leading, ...marks].sort((one, other) => other.rating - one.rating);
  return [...marked, ...rows.slice(leading.length)];
}
