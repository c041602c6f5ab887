// How a tournament starts, goes from round to round, and ends. Each function changes the tournament in memory.

import { isRanked } from "@/engine/ladder";
import { usualRules } from "@/engine/rules/rule-set";
import { type Seat, seats } from "@/engine/rules/seat";
import { roundCount, usualSwissRounds } from "@/engine/tournament/formats";
import { isOutOfPlay } from "@/server/core/matches/admission";
import type { TimedTransaction } from "@/server/core/matches/timed-transaction";
import { shownRatings } from "@/server/core/ratings/shown-ratings";
import { nextOpening } from "@/server/features/tournaments/league/rounds";
import type { Config } from "@/server/runtime/config";
import type { Runtime } from "@/server/runtime/runtime";
import type { Transaction } from "@/server/runtime/transaction";
import { countResults, isWaiting, seatedIn } from "./count-results";
import { openRepeat } from "./create-tournament";
import { lapsesAt } from "./deadlines";
import { isLeague, startCalendar } from "./league/rounds";
import { startPairings } from "./start-pairings";
import type { Entrant, PairingRow, StoredTournament } from "./stored-tournament";
import { activeIn, arenaEnd, hasWithdrawn, isInStandings } from "./stored-tournament";

/** How often to look again for what no event tells of: who is free in an arena, has come out of another match, or has a match that could not be ended. */
const lookAgainMs = 1000;

/** Seeds go by rating, and then by the order of joining. */
export async function beginTournament(runtime: Runtime, tx: Transaction, stored: StoredTournament): Promise<void> {
  const { row } = stored;
  const field = activeIn(stored);
  const ratingOf = await shownRatings(
    tx,
    field.map(({ userId }) => userId),
  );
  const ladder = row.bots ? "bots" : isRanked(row.rules) ? row.rules : usualRules;
  const seeded = field.toSorted((one, other) => ratingOf(other.userId, ladder) - ratingOf(one.userId, ladder));
  for (const [place, entrant] of seeded.entries()) entrant.seed = place + 1;
  Object.assign(row, { state: "running", startedAt: stored.now, timeAddedMs: 0 });
  if (row.format !== "arena") row.nextRoundAt = stored.now;
  if (isLeague(row)) startCalendar(runtime.config, stored);
  fitRoundsToField(stored);
  await openRepeat(runtime, tx, stored);
}

/** Sets the number of rounds from the number of players. Latecomers count, so a small Swiss can gain rounds. */
function fitRoundsToField({ row, entrants }: StoredTournament): void {
  if (row.format === "arena") return;
  const size = entrants.filter((entrant) => entrant.seed !== null || isInStandings(entrant)).length;
  row.lastRound = Math.max(row.round, roundCount(row.format, size, row.rounds ?? usualSwissRounds(size)));
}

/** A match that is still being played goes on as an ordinary one, and does not count. */
export function endTournament({ row, pairings, now }: StoredTournament, state: "finished" | "cancelled"): void {
  for (const pairing of pairings) {
    if (pairing.decidedBy === null) Object.assign(pairing, { decidedBy: "unplayed", dueAt: now });
    pairing.isPlaying = false;
  }
  Object.assign(row, { state, endedAt: now, nextRoundAt: null, paused: false });
}

/** Does all that is due, but for pairing a round, which is too slow for a transaction. */
export async function catchUpTournament(
  runtime: Runtime,
  tx: TimedTransaction,
  stored: StoredTournament,
): Promise<void> {
  const { row, now } = stored;
  if (row.endedAt !== null) return;
  for (const entrant of stored.entrants) {
    if (entrant.user.bannedAt !== null) entrant.state = "removed";
    else if (entrant.user.kind === "deleted" && entrant.state !== "removed") entrant.state = "left";
  }

  if (row.state === "open") {
    const isDue = row.startsAt !== null && now >= row.startsAt;
    if (!stored.organiser || isOutOfPlay(stored.organiser)) endTournament(stored, "cancelled");
    else if (isDue && activeIn(stored).length >= 2) await beginTournament(runtime, tx, stored);
    else if (now >= lapsesAt(row)) {
      endTournament(stored, "cancelled");
      if (isDue) await openRepeat(runtime, tx, stored);
    }
  }
  if (row.state === "running") {
    // With no organiser to end a pause, it would last for ever.
    if (!stored.organiser || isOutOfPlay(stored.organiser)) row.paused = false;
    fitRoundsToField(stored);
    await countResults(runtime, tx, stored);
    await startPairings(runtime, tx, stored);
    if (!stored.pairings.some(isUnsettled)) closeRound(runtime.config, stored);
  }
}

/** Undecided, or decided with a match that has yet to be called off. */
function isUnsettled({ decidedBy, isPlaying }: PairingRow): boolean {
  return decidedBy === null || isPlaying;
}

function closeRound(config: Config, stored: StoredTournament): void {
  const { row, now } = stored;
  const isOver = row.format === "arena" ? now >= (arenaEnd(row) ?? now) : row.round === row.lastRound;
  // A Swiss ends for lack of players only after the break, during which paused entrants can come back.
  const hasNobodyToPair = row.format === "swiss" && isRoundDue(stored) && activeIn(stored).length < 2;
  if (isOver || hasNobodyToPair) endTournament(stored, "finished");
  else if (isLeague(row)) row.nextRoundAt ??= nextOpening(config, stored);
  else if (row.format !== "arena") {
    const wasPlayed = stored.pairings.some(({ round, matchIds }) => round === row.round && matchIds.length > 0);
    row.nextRoundAt ??= now + (wasPlayed ? row.breakSeconds * 1000 : 0);
  }
}

/** An arena is always ready for another wave. */
export function isRoundDue({ row, now }: StoredTournament): boolean {
  if (row.state !== "running" || row.paused || row.removedAt !== null) return false;
  return row.format === "arena" ? now < (arenaEnd(row) ?? now) : row.nextRoundAt !== null && row.nextRoundAt <= now;
}

/** The active entrants who have no pairing in hand. */
export function unpairedIn(stored: StoredTournament): Entrant[] {
  const paired = new Set(stored.pairings.filter(isUnsettled).flatMap(({ first, second }) => [first, second]));
  return activeIn(stored).filter(({ number }) => !paired.has(number));
}

/**
 * The running matches that must be ended. A player who has withdrawn resigns, and is named by seat, since a guest's
 * user id changes on signing in. `resigning` is null if the organiser decided the pairing: the match is called off.
 */
export function matchesToEnd(stored: StoredTournament): { matchId: string; resigning: Seat | null }[] {
  if (stored.row.removedAt !== null) return [];
  return stored.pairings
    .filter(({ isPlaying }) => isPlaying)
    .flatMap((pairing) => {
      const seated = seatedIn(stored, pairing, pairing.matchIds.length - 1);
      const resigning = pairing.decidedBy === null ? seats.find((seat) => hasWithdrawn(seated[seat])) : null;
      return resigning === undefined ? [] : { matchId: pairing.matchIds.at(-1) ?? "", resigning };
    });
}

/** When the tournament next needs a step that no match's end will ask for. */
export function nextAlarm(stored: StoredTournament): number | null {
  const { row, now } = stored;
  if (row.state === "open") return row.startsAt !== null && now < row.startsAt ? row.startsAt : lapsesAt(row);
  if (row.state !== "running") return null;
  const end = arenaEnd(row);
  const times = [
    matchesToEnd(stored).length > 0 ? now + lookAgainMs : null,
    row.paused ? null : row.nextRoundAt,
    end !== null && now < end ? end : null,
    end !== null && isRoundDue(stored) && unpairedIn(stored).length >= 2 ? now + lookAgainMs : null,
    ...stored.pairings.filter(isWaiting).map(({ dueAt }) => (dueAt > now ? dueAt : now + lookAgainMs)),
  ].filter((time) => time !== null);
  return times.length > 0 ? Math.min(...times) : null;
}
