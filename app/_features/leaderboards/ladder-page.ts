import { cache } from "react";
import { currentViewer, serverApi } from "@/app/_api/server";
import type { Ladder, Order } from "@/engine/ladder";
import { usualRules } from "@/engine/rules/rule-set";
import type { LeaderboardRow, Profile } from "@/server/site/api-types";

/** Where a page starts. The placed come first, and those still placing follow in the same list. */
export type LadderPlace = { group: "placed" | "placing"; cursor?: string };
export type LadderPage = { rows: LeaderboardRow[]; next: LadderPlace | null };

export async function loadLadderPage(
  list: { ladder: Ladder; by?: Order; search?: string },
  { group, cursor }: LadderPlace,
  limit: number,
): Promise<LadderPage> {
  const { leaderboard } = await serverApi();
  const { rows, nextCursor } = await leaderboard.list({ ...list, group, cursor, limit });
  if (nextCursor) return { rows, next: { group, cursor: nextCursor } };
  if (group === "placing") return { rows, next: null };

  const room = limit - rows.length;
  const placing = await loadLadderPage(list, { group: "placing" }, Math.max(room, 1));
  if (room > 0) return { rows: [...rows, ...placing.rows], next: placing.next };
  return { rows, next: placing.rows.length > 0 ? { group: "placing" } : null };
}

export function lastPlayedLadder(profile: Profile | null): Ladder {
  const played = Object.entries(profile?.ratings ?? {}).sort(([, one], [, other]) =>
    other.playedAt.localeCompare(one.playedAt),
  );
  return (played[0]?.[0] as Ladder | undefined) ?? usualRules;
}

export const ownProfile = cache(async (): Promise<Profile | null> => {
  const username = (await currentViewer())?.username;
  return username ? (await serverApi()).player.get({ username }) : null;
});
