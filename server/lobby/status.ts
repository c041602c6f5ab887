import { and, eq, sql } from "drizzle-orm";
import { users } from "@/db/schema/accounts";
import { searches } from "@/db/schema/lobby";
import { seats } from "@/db/schema/matches";
import type { RuleSetName } from "@/engine/rules/rule-set";
import type { Viewer } from "../accounts/session";
import { openInbox } from "../runtime/inbox";
import { perRuntime } from "../runtime/per-runtime";
import type { Runtime } from "../runtime/runtime";
import { comeOnline } from "./presence";
import { lapseMs, stillSearching } from "./search";

export type LobbyStatus =
  | { state: "idle" }
  | { state: "searching"; rules: RuleSetName[]; waitedMs: number }
  | { state: "playing"; matchId: string };

/** One statement, so that a pairing between two reads cannot show as idle. */
const readStatus = perRuntime(({ db }) =>
  db
    .select({ search: searches, matchId: seats.matchId })
    .from(users)
    .leftJoin(searches, eq(searches.userId, users.id))
    .leftJoin(seats, and(eq(seats.userId, users.id), sql`${seats.live} = 'clocked'`))
    .where(eq(users.id, sql.placeholder("userId")))
    .prepare("lobby_status"),
);

/** A search that was marked this recently is not written again. */
const seenWithinMs = 1000;

/** Asking also keeps the player's search alive. */
export async function lobbyStatus(runtime: Runtime, viewer: Viewer): Promise<LobbyStatus> {
  const [{ search, matchId } = { search: null, matchId: null }] = await readStatus(runtime).execute({
    userId: viewer.id,
  });
  const now = runtime.now();
  if (matchId) return { state: "playing", matchId };
  if (!search || now - search.seenAt >= lapseMs) return { state: "idle" };
  if (now - search.seenAt >= seenWithinMs) {
    await runtime.db
      .update(searches)
      .set({ seenAt: now })
      .where(and(eq(searches.userId, viewer.id), stillSearching(now)));
  }
  return { state: "searching", rules: search.rules, waitedMs: now - search.joinedAt };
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
