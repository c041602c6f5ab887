import { eq, inArray, or } from "drizzle-orm";
import { pairings } from "@/db/schema/tournaments";
import { historiesOf } from "@/engine/tournament/formats";
import { emptyTally, withResult } from "@/engine/tournament/tally";
import type { Runtime } from "@/server/runtime/runtime";
import type { Transaction } from "@/server/runtime/transaction";
import { closeDecidedPairing, countResults, seatedIn } from "./count-results";
import { countedPairings, readHistory } from "./history";
import { tournamentRefusals } from "./refusals";
import type { Entrant, PairingRow, StoredTournament } from "./stored-tournament";
import { pairingCount } from "./stored-tournament";

/** A match that has ended stays as it is, with its ratings. The next step calls off one that is running. */
export async function decideByHand(
  runtime: Runtime,
  tx: Transaction,
  stored: StoredTournament,
  request: { pairing: number; winner: string | null },
): Promise<void> {
  const { format, round, state, ranked, organiserId } = stored.row;
  const pairing = await loadPairing(tx, stored, request.pairing);
  if (state === "cancelled") throw tournamentRefusals.tournamentEnded();
  if (pairing.second === null || (format === "knockout" && pairing.round !== round))
    throw tournamentRefusals.pairingIsSettled();
  if (format === "knockout" && request.winner === null) throw tournamentRefusals.knockoutNeedsWinner();
  const seated = seatedIn(stored, pairing, 0);
  const winner = seated.find(({ userId }) => userId === request.winner)?.number ?? null;
  if (winner === null && request.winner !== null) throw tournamentRefusals.noSuchEntrant();

  await countResults(runtime, tx, stored);
  if (pairing.decidedBy === "organiser" && pairing.winner === winner) return;
  // An organiser may not decide their own or their bot's running ranked match, which would spare a loser's rating.
  const isOwn = seated.some(({ userId, user }) => (user.ownerId ?? userId) === organiserId);
  if (ranked && pairing.isPlaying && isOwn) throw tournamentRefusals.ownRankedMatch();

  Object.assign(pairing, { decidedBy: "organiser", winner, dueAt: stored.now });
  await recount(tx, stored, seated);
  if (!pairing.isPlaying) await closeDecidedPairing(runtime, tx, stored, pairing, false);
}

/** Adds the pairing to `stored.pairings`, which has only the latest ones, so that a change to it gets saved. */
async function loadPairing(tx: Transaction, stored: StoredTournament, number: number): Promise<PairingRow> {
  if (number >= 1 && number <= pairingCount(stored))
    stored.pairings = await readHistory(tx, stored, eq(pairings.number, number));
  const pairing = stored.pairings.find((one) => one.number === number);
  if (!pairing) throw tournamentRefusals.noSuchPairing();
  return pairing;
}

/** Recounts these players' tallies from their first pairing, since a changed result can make or break a streak. */
async function recount(tx: Transaction, stored: StoredTournament, players: readonly Entrant[]): Promise<void> {
  const numbers = players.map(({ number }) => number);
  const rows = await readHistory(tx, stored, or(inArray(pairings.first, numbers), inArray(pairings.second, numbers)));
  const resultsOf = historiesOf(
    countedPairings(rows).filter(({ done, players: [, second] }) => done && second !== null),
  );
  for (const entrant of players) {
    const wins = resultsOf(entrant.number).map(({ winner }) => winner === entrant.number);
    Object.assign(entrant, wins.reduce(withResult, emptyTally));
  }
}
