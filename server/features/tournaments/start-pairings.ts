import { eq } from "drizzle-orm";
import { entrants } from "@/db/schema/tournaments";
import { swapped } from "@/engine/rules/series";
import type { NewNotice } from "@/server/core/inbox/notify";
import { notify } from "@/server/core/inbox/notify";
import { liveSeatsOf } from "@/server/core/matches/live-match";
import type { MatchSpec } from "@/server/core/matches/start-matches";
import { startMatches } from "@/server/core/matches/start-matches";
import { lockUsers } from "@/server/core/users/lock-users";
import { controlOf } from "@/server/runtime/config";
import type { Runtime } from "@/server/runtime/runtime";
import type { Transaction } from "@/server/runtime/transaction";
import { forfeitPairing, isWaiting, seatedIn } from "./count-results";
import type { StoredEvent } from "./stored-event";
import { tournamentPath } from "./stored-event";

/** Starts the matches that are due. A player who is in another match is waited for as long as placing takes. */
export async function startPairings(runtime: Runtime, tx: Transaction, event: StoredEvent): Promise<void> {
  const { id, name, rules, ranked, clock } = event.row;
  const now = runtime.now();
  const due = event.pairings
    .filter((pairing) => isWaiting(pairing) && pairing.dueAt <= now)
    .map((pairing) => ({ pairing, seated: seatedIn(event, pairing, pairing.matchIds.length) }));
  if (due.length === 0) return;

  const userIds = due.flatMap(({ seated }) => seated.map(({ userId }) => userId));
  await lockUsers(tx, userIds);
  // A guest may have signed up since the entrants were read. The alarm brings another try.
  const current = new Set(
    (await tx.select({ userId: entrants.userId }).from(entrants).where(eq(entrants.tournamentId, id))).map(
      ({ userId }) => userId,
    ),
  );
  if (!userIds.every((userId) => current.has(userId))) return;

  const answers = await startMatches(
    runtime,
    tx,
    due.map(
      ({ seated: [first, second] }): MatchSpec => ({
        contestants: [{ userId: first.userId }, { userId: second.userId }],
        firstId: first.userId,
        origin: "tournament",
        rules,
        ranked,
        clock,
      }),
    ),
  );

  const told: NewNotice[] = [];
  for (const [index, { pairing, seated }] of due.entries()) {
    const matchId = answers[index];
    if (typeof matchId === "string") {
      Object.assign(pairing, { matchIds: [...pairing.matchIds, matchId], isPlaying: true });
      const notice = {
        kind: "tournamentMatch",
        params: { tournament: name },
        topic: tournamentPath(id),
        path: `/match/${matchId}`,
      } as const;
      for (const [own, other] of [seated, swapped(seated)])
        told.push({ ...notice, userId: own.userId, aboutId: other.userId });
    } else if (now >= pairing.dueAt + controlOf(runtime.config, clock).placeMs) {
      const held = await liveSeatsOf(
        tx,
        seated.map(({ userId }) => userId),
      );
      const busy = seated.filter(({ userId }) =>
        held.some((seat) => seat.userId === userId && seat.live === "clocked"),
      );
      forfeitPairing(event, pairing, busy.length > 0 ? busy : seated, now);
    }
  }
  await notify(runtime, tx, told);
}
