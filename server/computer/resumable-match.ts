import type { Viewer } from "../accounts/session";
import { liveMatchId } from "../matches/live-match";
import { getMatch, type MatchView } from "../matches/view";
import type { Runtime } from "../runtime/runtime";

/** The player's clockless match. It is no part of their lobby status, because it keeps them from nothing. */
export async function resumableMatch(runtime: Runtime, viewer: Viewer): Promise<MatchView | null> {
  const id = await liveMatchId(runtime.db, viewer.id, "clockless");
  return id ? getMatch(runtime, viewer, id) : null;
}
