import { and, eq, isNotNull, or } from "drizzle-orm";
import type { Database } from "@/db/connection";
import { invitations } from "@/db/schema/invitations";
import { searches } from "@/db/schema/lobby";
import { seats } from "@/db/schema/matches";
import { announceInvitation } from "../invitations/offer";
import { giveUpMatch } from "../matches/give-up-match";
import type { Runtime } from "../runtime/runtime";
import { lockUsers } from "./lock-users";

/** Takes a user out of play, for a ban or a deletion. `finish` runs once they are locked, and in no match. */
export async function withdrawUser(
  runtime: Runtime,
  userId: string,
  finish: (tx: Database) => Promise<void>,
): Promise<void> {
  for (;;) {
    const { live, offers } = await runtime.db.transaction(async (tx) => {
      await lockUsers(tx, [userId]);
      await tx.delete(searches).where(eq(searches.userId, userId));
      const offers = await tx
        .delete(invitations)
        .where(or(eq(invitations.fromId, userId), eq(invitations.toId, userId)))
        .returning();
      const live = await tx
        .select()
        .from(seats)
        .where(and(eq(seats.userId, userId), isNotNull(seats.live)));
      if (live.length === 0) await finish(tx);
      return { live, offers };
    });
    for (const offer of offers) announceInvitation(runtime, offer);
    if (live.length === 0) return runtime.bus.publish(`session:${userId}`);
    for (const { matchId } of live) await giveUpMatch(runtime, userId, matchId);
  }
}
