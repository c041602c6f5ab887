import { and, eq, type SQL } from "drizzle-orm";
import type { Database } from "@/db/connection";
import { bookmarks } from "@/db/schema/replays";
import { loadMatch } from "@/server/core/matches/load-match";
import { userData } from "@/server/core/users/hooks";
import { lockUsers } from "@/server/core/users/lock-users";
import { userRefusals } from "@/server/core/users/refusals";
import type { Viewer } from "@/server/core/users/session";
import type { Runtime } from "@/server/runtime/runtime";
import { inTransaction } from "@/server/runtime/transaction";
import { refuseUnlessFinished } from "./finished";
import { replayRefusals } from "./refusals";

const mostBookmarks = 2000;

/** It is safe to send again. */
export async function setBookmark(
  runtime: Runtime,
  viewer: Viewer,
  { id, on }: { id: string; on: boolean },
): Promise<void> {
  refuseUnlessFinished((await loadMatch(runtime, id)).match);
  if (!on) return void (await runtime.db.delete(bookmarks).where(isBookmark(viewer, id)));

  await inTransaction(runtime, async (tx) => {
    const [user] = await lockUsers(tx, [viewer.id]);
    if (user?.kind !== "member") throw userRefusals.signedOut();
    await tx.insert(bookmarks).values({ userId: viewer.id, matchId: id }).onConflictDoNothing();
    if ((await tx.$count(bookmarks, eq(bookmarks.userId, viewer.id))) > mostBookmarks)
      throw replayRefusals.tooManyBookmarks({ most: mostBookmarks });
  });
}

export async function isBookmarked({ db }: Runtime, viewer: Viewer, id: string): Promise<boolean> {
  return (await db.$count(bookmarks, isBookmark(viewer, id))) > 0;
}

/** The matches' ids. */
export async function bookmarksOf(db: Database, userId: string): Promise<string[]> {
  const rows = await db.select({ id: bookmarks.matchId }).from(bookmarks).where(eq(bookmarks.userId, userId));
  return rows.map(({ id }) => id);
}

export const bookmarksData = userData.on({
  columns: [bookmarks.userId],
  merge: null,
  remove: async (_, tx, userId) => void (await tx.delete(bookmarks).where(eq(bookmarks.userId, userId))),
  export: async ({ db }, { id }) => ({ bookmarks: await bookmarksOf(db, id) }),
});

function isBookmark(viewer: Viewer, matchId: string): SQL | undefined {
  return and(eq(bookmarks.userId, viewer.id), eq(bookmarks.matchId, matchId));
}
