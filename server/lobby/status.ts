import { and, eq } from "drizzle-orm";
import { searches } from "@/db/schema/lobby";
import type { RuleSetName } from "@/engine/rules/rule-set";
import type { Viewer } from "../accounts/session";
import { liveMatchId } from "../matches/live-match";
import { openInbox } from "../runtime/inbox";
import type { Runtime } from "../runtime/runtime";
import { comeOnline } from "./presence";
import { stillSearching } from "./search";

export type LobbyStatus =
  | { state: "idle" }
  | { state: "searching"; rules: RuleSetName[]; waitedMs: number }
  | { state: "playing"; matchId: string };

/** Asking also keeps the player's search alive. */
export async function lobbyStatus(runtime: Runtime, viewer: Viewer): Promise<LobbyStatus> {
  const now = runtime.now();
  // The search comes first: in the other order, a pairing between the two reads would show as idle.
  const [search] = await runtime.db
    .update(searches)
    .set({ seenAt: now })
    .where(and(eq(searches.userId, viewer.id), stillSearching(now)))
    .returning();
  if (search) return { state: "searching", rules: search.rules, waitedMs: now - search.joinedAt };
  const matchId = await liveMatchId(runtime.db, viewer.id, "clocked");
  return matchId ? { state: "playing", matchId } : { state: "idle" };
}

const keepAliveMs = 5000;
/** Only a safety net for a lost event. */
const recheckMs = 30_000;

export async function* watchLobby(
  runtime: Runtime,
  viewer: Viewer,
  signal: AbortSignal | undefined,
): AsyncGenerator<LobbyStatus> {
  const goOffline = await comeOnline(runtime, viewer.id);
  const inbox = openInbox(runtime.bus, `lobby:${viewer.id}`, signal);
  try {
    let last = "";
    while (!signal?.aborted) {
      const status = await lobbyStatus(runtime, viewer);
      const current = JSON.stringify({ ...status, waitedMs: undefined });
      if (current !== last) yield status;
      last = current;
      await inbox.next(status.state === "searching" ? keepAliveMs : recheckMs);
    }
  } finally {
    goOffline();
    inbox.close();
  }
}
