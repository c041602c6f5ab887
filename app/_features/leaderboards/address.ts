import { oneOf, param, type Query, withQuery } from "@/app/_api/address";
import { type Ladder, ladders, orders } from "@/engine/ladder";

export const measures = [...orders, "records"] as const;
export type Measure = (typeof measures)[number];

/** Which list the page shows. `date` is any day of a period of wins. */
export type Shown = { ladder: Ladder; by: Measure; date?: string; following?: boolean; search?: string };

export async function shownIn(query: Query, usualLadder: () => Promise<Ladder>): Promise<Shown> {
  const by = oneOf(measures, param(query, "by")) ?? "rating";
  return {
    ladder: oneOf(ladders, param(query, "ladder")) ?? (await usualLadder()),
    by,
    date: by === "rating" || by === "records" ? undefined : param(query, "date")?.slice(0, 40),
    following: param(query, "following") ? true : undefined,
    search: param(query, "search")?.trim().slice(0, 40) || undefined,
  };
}

export function leaderboardPath(
  { by, following, ...rest }: Shown,
  place?: { group: string; cursor?: string | null },
): string {
  return withQuery("/leaderboard", {
    ...rest,
    by: by === "rating" ? null : by,
    following: following ? "yes" : null,
    ...place,
  });
}
