import { liveMatchId } from "@/server/core/matches/live-match";
import { getMatch, type MatchView } from "@/server/core/matches/view";
import type { Viewer } from "@/server/core/users/session";
import type { Runtime } from "@/server/runtime/runtime";

/** The player's clockless match. It is no part of their lobby status, because it keeps them from nothing. */
export async function resumableMatch(runtime: Runtime, viewer: Viewer): Promise<MatchView | null> {
  const id = await liveMatchId(runtime.db, viewer.id, "clockless");
  return id ? getMatch(runtime, viewer, id) : null;
}
