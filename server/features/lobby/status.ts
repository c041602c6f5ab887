import { and, eq, inArray, sql } from "drizzle-orm";
import { isAnyOfIds } from "@/db/any-of";
import { searches } from "@/db/schema/lobby";
import { seats } from "@/db/schema/matches";
import { users } from "@/db/schema/users";
import type { RankedRules } from "@/engine/ladder";
import { comeOnline } from "@/server/core/users/presence";
import type { Viewer } from "@/server/core/users/session";
import { batched } from "@/server/runtime/batched";
import { perRuntime } from "@/server/runtime/per-runtime";
import type { Runtime } from "@/server/runtime/runtime";
import { watchValue } from "@/server/runtime/watch-value";
import { lapseMs, stillSearching } from "./search";

export type LobbyStatus =
  | { state: "idle" }
  | { state: "searching"; rules: RankedRules[]; waitedMs: number }
  | { state: "playing"; matchId: string };

/** One statement, so that a pairing between two reads cannot show as idle. */
const statusQuery = perRuntime(({ db }) =>
  db
    .select({ id: users.id, search: searches, matchId: seats.matchId })
    .from(users)
    .leftJoin(searches, eq(searches.userId, users.id))
    .leftJoin(seats, and(eq(seats.userId, users.id), sql`${seats.live} = 'clocked'`))
    .where(isAnyOfIds(users.id))
    .prepare("lobby_status"),
);

/** A search that was marked this recently is not written again. */
const seenWithinMs = 1000;

const readStatus = batched<string, LobbyStatus>(async (runtime, userIds) => {
  const rows = await statusQuery(runtime).execute({ ids: userIds.join() });
  const now = runtime.now();
  const due = rows.filter(
    ({ search }) => search && now - search.seenAt >= seenWithinMs && now - search.seenAt < lapseMs,
  );
  if (due.length > 0)
    await markSeen(
      runtime,
      due.map(({ id }) => id),
      now,
    );
  return userIds.map((userId) => {
    const { search, matchId } = rows.find(({ id }) => id === userId) ?? {};
    if (matchId) return { state: "playing", matchId };
    if (!search || now - search.seenAt >= lapseMs) return { state: "idle" };
    return { state: "searching", rules: search.rules, waitedMs: now - search.joinedAt };
  });
});

/** A locked search is being changed or paired just now, and waiting for it could deadlock. */
async function markSeen({ db }: Runtime, userIds: string[], now: number): Promise<void> {
  const free = db
    .select({ userId: searches.userId })
    .from(searches)
    .where(and(inArray(searches.userId, userIds), stillSearching(now)))
    .for("update", { skipLocked: true });
  await db.update(searches).set({ seenAt: now }).where(inArray(searches.userId, free));
}

/** Asking also keeps the player's search alive. */
export function lobbyStatus(runtime: Runtime, viewer: Viewer): Promise<LobbyStatus> {
  return readStatus(runtime, viewer.id);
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
  try {
    yield* watchValue(runtime, `lobby:${viewer.id}`, signal, {
      read: () => lobbyStatus(runtime, viewer),
      rereadAfterMs: ({ state }) => (state === "searching" ? keepAliveMs : recheckMs),
      essence: (status) => ({ ...status, waitedMs: undefined }),
    });
  } finally {
    goOffline();
  }
}
