import { and, inArray, isNotNull } from "drizzle-orm";
import { matches } from "@/db/schema/matches";
import type { Match } from "@/engine/rules/match";
import { absentSeats } from "@/engine/rules/match";
import type { BySeat } from "@/engine/rules/seat";
import { swapped } from "@/engine/rules/series";
import { takesLatecomers } from "@/engine/tournament/formats";
import { withResult } from "@/engine/tournament/tally";
import type { NewNotice } from "@/server/core/inbox/notify";
import { notify, retractNotices } from "@/server/core/inbox/notify";
import { readMatches } from "@/server/core/matches/read-matches";
import { userIdsOf } from "@/server/core/matches/stored-match";
import { tellOfWalkover } from "@/server/features/tournaments/league/absence";
import { orderWeighing } from "@/server/features/tournaments/league/weigh-hunts";
import type { Runtime } from "@/server/runtime/runtime";
import type { Transaction } from "@/server/runtime/transaction";
import { noteAttendance } from "./league/absence";
import { isLeague } from "./league/rounds";
import { tournamentNotices } from "./notices";
import type { Entrant, PairingRow, StoredTournament } from "./stored-tournament";
import { bySeed, entrantNumbered, hasWithdrawn, tournamentPath } from "./stored-tournament";

/** Time to see one result of a series before its next match. */
const betweenMatchesMs = 8000;

/** The pairing's entrants, by their seats in the match of this index. */
export function seatedIn(stored: StoredTournament, { first, second }: PairingRow, matchIndex: number): BySeat<Entrant> {
  const both = [entrantNumbered(stored, first), entrantNumbered(stored, second ?? first)] as const;
  return matchIndex % 2 === 0 ? both : swapped(both);
}

/** For a pairing that has not counted so far. With no winner, both lose. */
export function decide(
  stored: StoredTournament,
  pairing: PairingRow,
  decidedBy: "play" | "forfeit",
  winner: number | null,
): void {
  Object.assign(pairing, { decidedBy, winner, isPlaying: false, dueAt: stored.now });
  for (const entrant of seatedIn(stored, pairing, 0))
    Object.assign(entrant, withResult(entrant, entrant.number === winner));
}

/** Whoever is absent loses the pairing. If both are, both lose, but in a knockout the better seed goes on. */
export function forfeitPairing(stored: StoredTournament, pairing: PairingRow, absent: readonly Entrant[]): void {
  const both = bySeed(seatedIn(stored, pairing, 0));
  const byDefault =
    stored.row.format === "knockout" ? (both.find((entrant) => !hasWithdrawn(entrant)) ?? both[0]) : undefined;
  const winner = both.find((entrant) => !absent.includes(entrant)) ?? byDefault;
  decide(stored, pairing, "forfeit", winner?.number ?? null);
}

/** Stops pairing absent entrants until they join again. It does nothing in formats whose pairings are fixed. */
export function pauseEntrants({ row }: StoredTournament, absent: readonly Entrant[]): void {
  for (const entrant of absent) if (takesLatecomers(row.format) && entrant.state === "active") entrant.state = "paused";
}

/** Counts each match that has ended since the last look, and the pairings of whoever has withdrawn. */
export async function countResults(runtime: Runtime, tx: Transaction, stored: StoredTournament): Promise<void> {
  const playing = new Map(
    stored.pairings.filter(({ isPlaying }) => isPlaying).map((pairing) => [pairing.matchIds.at(-1) ?? "", pairing]),
  );
  const ended =
    playing.size === 0
      ? []
      : await tx
          .select({ id: matches.id })
          .from(matches)
          .where(and(inArray(matches.id, [...playing.keys()]), isNotNull(matches.endedAt)));
  const results = await readMatches(
    tx,
    ended.map(({ id }) => id),
  );
  // A league's players are seldom there, so what they were told of a result must stay.
  if (!isLeague(stored.row))
    await retractNotices(
      runtime,
      tx,
      results.flatMap(userIdsOf),
      results.map(({ id }) => `/match/${id}`),
    );
  const told: NewNotice[] = [];
  for (const result of results) {
    const pairing = playing.get(result.id);
    if (result.match.hunts) await orderWeighing(runtime, tx, stored.row.id, result.id);
    if (pairing?.decidedBy === null) {
      countMatch(stored, pairing, result.match);
      if (isLeague(stored.row)) told.push(...noteAttendance(stored, pairing, seatedIn(stored, pairing, 0), result));
    } else if (pairing) await closeDecidedPairing(runtime, tx, stored, pairing, result.match.phase === "aborted");
  }
  for (const pairing of stored.pairings.filter(isWaiting)) {
    const withdrawn = seatedIn(stored, pairing, 0).filter(hasWithdrawn);
    if (withdrawn.length === 0) continue;
    forfeitPairing(stored, pairing, withdrawn);
    told.push(...tellOfWalkover(stored, pairing, seatedIn(stored, pairing, 0)));
  }
  await notify(runtime, tx, told);
}

/** Marks a pairing that the organiser has decided as no longer playing, and tells both players the decision. */
export function closeDecidedPairing(
  runtime: Runtime,
  tx: Transaction,
  stored: StoredTournament,
  pairing: PairingRow,
  isCalledOff: boolean,
): Promise<void> {
  pairing.isPlaying = false;
  const seated = seatedIn(stored, pairing, 0);
  const path = tournamentPath(stored.row.id);
  return notify(
    runtime,
    tx,
    [seated, swapped(seated)].map(([own, other]) => ({
      ...tournamentNotices.pairingDecided({
        tournament: stored.row.name,
        won: own.number === pairing.winner,
        isCalledOff,
      }),
      userId: own.userId,
      aboutId: other.userId,
      path,
      topic: `${path} ${pairing.number}`,
    })),
  );
}

/** Not yet decided, and with no match in hand. */
export function isWaiting({ decidedBy, isPlaying }: PairingRow): boolean {
  return decidedBy === null && !isPlaying;
}

function countMatch(stored: StoredTournament, pairing: PairingRow, match: Match): void {
  const { bestOf, breakSeconds } = stored.row;
  const seated = seatedIn(stored, pairing, pairing.matchIds.length - 1);
  if (match.phase !== "finished") {
    const isAnnulled = match.phase === "aborted" && match.isAnnulled;
    const absent = isAnnulled ? seated : absentSeats(match).map((seat) => seated[seat]);
    forfeitPairing(stored, pairing, absent);
    if (!isLeague(stored.row)) pauseEntrants(stored, absent);
    return;
  }
  const winner = seated[match.outcome.winner].number;
  const tally = winner === pairing.first ? "firstWins" : "secondWins";
  pairing[tally] += 1;
  if (pairing[tally] > bestOf / 2) decide(stored, pairing, "play", winner);
  else
    Object.assign(pairing, { isPlaying: false, dueAt: stored.now + Math.min(betweenMatchesMs, breakSeconds * 1000) });
}
