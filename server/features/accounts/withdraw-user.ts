import { liveSeatsOf } from "@/server/core/matches/live-match";
import { resignIfLive } from "@/server/core/matches/resign-if-live";
import { userWithdrawn } from "@/server/core/users/hooks";
import { lockUsers } from "@/server/core/users/lock-users";
import { runHook } from "@/server/runtime/hooks";
import type { Runtime } from "@/server/runtime/runtime";
import type { Transaction } from "@/server/runtime/transaction";
import { inTransaction } from "@/server/runtime/transaction";

/** Takes a user out of play, for a ban or a deletion. `finish` runs once they are locked, and in no match. */
export async function withdrawUser(
  runtime: Runtime,
  userId: string,
  finish: (tx: Transaction) => Promise<void>,
): Promise<void> {
  for (;;) {
    const live = await inTransaction(runtime, async (tx) => {
      await lockUsers(tx, [userId]);
      await runHook(userWithdrawn, runtime, tx, userId);
      const held = await liveSeatsOf(tx, [userId]);
      if (held.length === 0) await finish(tx);
      return held;
    });
    if (live.length === 0) return runtime.bus.publish(`session:${userId}`);
    for (const { matchId } of live) await resignIfLive(runtime, userId, matchId);
  }
}
