import { eq, inArray } from "drizzle-orm";
import { searches } from "@/db/schema/lobby";
import { matchEnded, matchesStarted, matchOrigins } from "@/server/core/matches/hooks";
import { liveMatchId } from "@/server/core/matches/live-match";
import { userIdsOf } from "@/server/core/matches/stored-match";
import { userData, userWithdrawn } from "@/server/core/users/hooks";
import type { Runtime } from "@/server/runtime/runtime";
import type { Transaction } from "@/server/runtime/transaction";
import { countAbandons } from "./cooldown";

function announceStatus({ bus }: Runtime, tx: Transaction, userIds: readonly string[]): void {
  tx.afterCommit(() => {
    for (const userId of userIds) bus.publish(`lobby:${userId}`);
  });
}

async function endSearches(tx: Transaction, userIds: readonly string[]): Promise<void> {
  if (userIds.length > 0) await tx.delete(searches).where(inArray(searches.userId, userIds));
}

export const lobbyHooks = [
  matchOrigins.on("lobby"),
  matchesStarted.on(async (runtime, tx, started) => {
    // A search goes on beside a match with no clock.
    await endSearches(
      tx,
      started.flatMap(({ userIds, hasClock }) => (hasClock ? userIds : [])),
    );
    announceStatus(
      runtime,
      tx,
      started.flatMap(({ userIds }) => userIds),
    );
  }),

  matchEnded.on(async (runtime, tx, ended) => {
    await countAbandons(tx, ended);
    announceStatus(runtime, tx, userIdsOf(ended.stored));
  }),

  userWithdrawn.on((_, tx, userId) => endSearches(tx, [userId])),

  userData.on({
    columns: [searches.userId, searches.avoidUserId],
    async merge(runtime, tx, { memberId }) {
      if (await liveMatchId(tx, memberId, "clocked")) await endSearches(tx, [memberId]);
      announceStatus(runtime, tx, [memberId]);
    },
    async remove(_, tx, userId) {
      await tx.update(searches).set({ avoidUserId: null }).where(eq(searches.avoidUserId, userId));
    },
    // A search lasts only seconds longer than its page.
    export: async () => ({}),
  }),
];
