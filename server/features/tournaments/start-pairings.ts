import { eq } from "drizzle-orm";
import { entrants } from "@/db/schema/tournaments";
import type { Fleet } from "@/engine/rules/fleet";
import type { BySeat } from "@/engine/rules/seat";
import { swapped } from "@/engine/rules/series";
import type { NewNotice } from "@/server/core/inbox/notify";
import { notify } from "@/server/core/inbox/notify";
import { lockForAdmission } from "@/server/core/matches/admission";
import type { Contestant, MatchSpec } from "@/server/core/matches/start-matches";
import { startMatches } from "@/server/core/matches/start-matches";
import type { TimedTransaction } from "@/server/core/matches/timed-transaction";
import { lockUsers } from "@/server/core/users/lock-users";
import { tellOfWalkover } from "@/server/features/tournaments/league/absence";
import { controlOf } from "@/server/runtime/config";
import type { Runtime } from "@/server/runtime/runtime";
import type { Transaction } from "@/server/runtime/transaction";
import { forfeitPairing, isWaiting, pauseEntrants, seatedIn } from "./count-results";
import { takeFleets } from "./league/prepared-fleets";
import { isLeague, roundEndOf } from "./league/rounds";
import { tournamentNotices } from "./notices";
import type { Entrant, PairingRow, StoredTournament } from "./stored-tournament";
import { tournamentPath } from "./stored-tournament";
import { randomFleetsTask } from "./tasks";

/** Building the statements for a whole large round at once would hold up every other match's shots. */
const pairingsPerBatch = 32;

/** Starts the matches that are due. A player who is in another match is waited for as long as placing takes. */
export async function startPairings(runtime: Runtime, tx: TimedTransaction, stored: StoredTournament): Promise<void> {
  const { id } = stored.row;
  const due = stored.pairings
    .filter((pairing) => isWaiting(pairing) && pairing.dueAt <= stored.now)
    .map((pairing) => ({ pairing, seated: seatedIn(stored, pairing, pairing.matchIds.length) }));
  if (due.length === 0) return;

  const userIds = due.flatMap(({ seated }) => seated.map(({ userId }) => userId));
  // Before the players are locked, since a worker may take a while.
  const { rules } = stored.row;
  const spares =
    isLeague(stored.row) && (await runtime.workers.run(randomFleetsTask, { rules, count: userIds.length }));
  await lockUsers(tx, userIds);
  // Starts nothing if a guest's id has changed by signing up since the entrants were read. The alarm tries again.
  const current = new Set(
    (await tx.select({ userId: entrants.userId }).from(entrants).where(eq(entrants.tournamentId, id))).map(
      ({ userId }) => userId,
    ),
  );
  if (!userIds.every((userId) => current.has(userId))) return;

  const numbers = due.flatMap(({ seated }) => seated.map(({ number }) => number));
  const fleets = spares ? await takeFleets(tx, stored.row, numbers, spares) : undefined;
  while (due.length > 0) await startBatch(runtime, tx, stored, due.splice(0, pairingsPerBatch), fleets);
}

async function startBatch(
  runtime: Runtime,
  tx: TimedTransaction,
  stored: StoredTournament,
  due: readonly { pairing: PairingRow; seated: BySeat<Entrant> }[],
  fleets: ReadonlyMap<number, Fleet> | undefined,
): Promise<void> {
  const { id, name, rules, ranked, clock, round } = stored.row;
  const roundEnd = roundEndOf(stored.row);
  const contestant = ({ userId, number }: Entrant): Contestant => ({ userId, fleet: fleets?.get(number) });
  const { placeMs } = controlOf(runtime.config, clock);
  const answers = await startMatches(
    runtime,
    tx,
    due.map(
      ({ seated: [first, second] }): MatchSpec => ({
        contestants: [contestant(first), contestant(second)],
        firstId: first.userId,
        origin: "tournament",
        isUnlisted: !stored.row.listed,
        ignoresBlocks: true,
        rules,
        ranked,
        pace: roundEnd === null ? { clock } : { huntMs: roundEnd - runtime.now() },
      }),
    ),
  );

  const told: NewNotice[] = [];
  for (const [index, { pairing, seated }] of due.entries()) {
    const matchId = answers[index];
    if (typeof matchId === "string") {
      Object.assign(pairing, { matchIds: [...pairing.matchIds, matchId], isPlaying: true });
      const path = `/match/${matchId}`;
      const notice =
        roundEnd === null
          ? {
              ...tournamentNotices.tournamentMatch({ tournament: name }),
              path,
              topic: tournamentPath(id),
              urgentUntil: stored.now + placeMs,
            }
          : { ...tournamentNotices.leagueRound({ tournament: name, round }), path };
      for (const [own, other] of [seated, swapped(seated)])
        told.push({ ...notice, userId: own.userId, aboutId: other.userId });
    } else {
      const isWaitOver = stored.now >= pairing.dueAt + placeMs;
      if (!isWaitOver && matchId?.reason === "already_playing") continue;
      await forfeitUnstarted(tx, stored, pairing, isWaitOver);
      told.push(...tellOfWalkover(stored, pairing, seated));
    }
  }
  await notify(runtime, tx, told);
}

/** Whoever could not play loses. One who may not play at all, such as a guest once guests are off, is not waited for or paired again. */
async function forfeitUnstarted(
  tx: Transaction,
  stored: StoredTournament,
  pairing: PairingRow,
  isWaitOver: boolean,
): Promise<void> {
  const seated = seatedIn(stored, pairing, 0);
  const admission = await lockForAdmission(
    tx,
    seated.map(({ userId }) => userId),
  );
  const hindranceOf = ({ userId }: Entrant): string | undefined =>
    admission.refusalOf({
      userIds: [userId],
      kind: isLeague(stored.row) ? "anytime" : "clocked",
      ranked: stored.row.ranked,
    })?.reason;
  const hindered = seated.filter(hindranceOf);
  const barred = hindered.filter((entrant) => hindranceOf(entrant) !== "already_playing");
  const absent = isWaitOver ? hindered : barred;
  forfeitPairing(stored, pairing, absent.length > 0 ? absent : seated);
  pauseEntrants(stored, barred);
}
