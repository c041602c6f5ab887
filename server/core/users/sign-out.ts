import { lt } from "drizzle-orm";
import { endedSessions } from "@/db/schema/users";
import { runHook } from "@/server/runtime/hooks";
import type { Runtime } from "@/server/runtime/runtime";
import { inTransaction } from "@/server/runtime/transaction";
import { sessionEnded } from "./hooks";
import { sessionMs, type Viewer } from "./session";

/** Ends this one session, for every copy of its cookie, and closes its sockets. The user's other browsers stay in. */
export async function signOut(runtime: Runtime, { id: userId, sessionId }: Viewer): Promise<void> {
  if (!sessionId) return;
  await inTransaction(runtime, async (tx) => {
    await tx.insert(endedSessions).values({ userId, sessionId, endedAt: runtime.now() }).onConflictDoNothing();
    await runHook(sessionEnded, runtime, tx, { userId, sessionId });
  });
  runtime.bus.publish(`session:${userId}`);
}

/** Their cookies have expired by now. */
export async function forgetOldSessions({ db, now }: Runtime): Promise<void> {
  await db.delete(endedSessions).where(lt(endedSessions.endedAt, now() - sessionMs));
}
