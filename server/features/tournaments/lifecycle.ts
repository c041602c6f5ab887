// How a tournament starts, goes from round to round, and ends. Each function changes the event in memory.

import { type Seat, seats } from "@/engine/rules/seat";
import { roundCount, usualSwissRounds } from "@/engine/tournament/event";
import { isOutOfPlay } from "@/server/core/matches/admission";
import { shownRatings } from "@/server/core/ratings/shown-ratings";
import type { Runtime } from "@/server/runtime/runtime";
import type { Transaction } from "@/server/runtime/transaction";
import { countResults, isWaiting, seatedIn } from "./count-results";
import { openRepeat } from "./create-tournament";
import { lapsesAt } from "./deadlines";
import { startPairings } from "./start-pairings";
import type { Entrant, PairingRow, StoredEvent } from "./stored-event";
import { activeIn, arenaEnd, hasWithdrawn, isInStandings } from "./stored-event";

/** How often to look again for what no event tells of: who is free in an arena, has come out of another match, or has a match that could not be ended. */
const lookAgainMs = 1000;

/** Seeds go by rating, and then by the order of joining. */
export async function beginEvent(runtime: Runtime, tx: Transaction, event: StoredEvent): Promise<void> {
  const { row } = event;
  const field = activeIn(event);
  const ratingOf = await shownRatings(
    tx,
    field.map(({ userId }) => userId),
  );
  const ladder = row.bots ? "bots" : row.rules;
  const seeded = field.toSorted((one, other) => ratingOf(other.userId, ladder) - ratingOf(one.userId, ladder));
  for (const [place, entrant] of seeded.entries()) entrant.seed = place + 1;
  Object.assign(row, { state: "running", startedAt: event.now, timeAddedMs: 0 });
  if (row.format !== "arena") row.nextRoundAt = event.now;
  fitRoundsToField(event);
  await openRepeat(runtime, tx, event);
}

/** The field is whoever started, and a Swiss's latecomers, with whom it gains the rounds that it had too few players for. */
function fitRoundsToField({ row, entrants }: StoredEvent): void {
  if (row.format === "arena") return;
  const size = entrants.filter((entrant) => entrant.seed !== null || isInStandings(entrant)).length;
  row.lastRound = Math.max(row.round, roundCount(row.format, size, row.rounds ?? usualSwissRounds(size)));
}

/** A match that is still being played goes on as an ordinary one, and does not count. */
export function endEvent({ row, pairings, now }: StoredEvent, state: "finished" | "cancelled"): void {
  for (const pairing of pairings) {
    if (pairing.decidedBy === null) Object.assign(pairing, { decidedBy: "unplayed", dueAt: now });
    pairing.isPlaying = false;
  }
  Object.assign(row, { state, endedAt: now, nextRoundAt: null, paused: false });
}

/** Does all that is due, but for pairing a round, which is too slow for a transaction. */
export async function catchUpEvent(runtime: Runtime, tx: Transaction, event: StoredEvent): Promise<void> {
  const { row, now } = event;
  if (row.endedAt !== null) return;
  for (const entrant of event.entrants) {
    if (entrant.user.bannedAt !== null) entrant.state = "removed";
    else if (entrant.user.kind === "deleted" && entrant.state !== "removed") entrant.state = "left";
  }

  if (row.state === "open") {
    const isDue = row.startsAt !== null && now >= row.startsAt;
    if (!event.organiser || isOutOfPlay(event.organiser)) endEvent(event, "cancelled");
    else if (isDue && activeIn(event).length >= 2) await beginEvent(runtime, tx, event);
    else if (now >= lapsesAt(row)) {
      endEvent(event, "cancelled");
      if (isDue) await openRepeat(runtime, tx, event);
    }
  }
  if (row.state === "running") {
    // With no organiser to end a pause, it would last for ever.
    if (!event.organiser || isOutOfPlay(event.organiser)) row.paused = false;
    fitRoundsToField(event);
    await countResults(runtime, tx, event);
    await startPairings(runtime, tx, event);
    if (!event.pairings.some(isInHand)) closeRound(event);
  }
}

/** Undecided, or decided with a match that has yet to be called off. */
function isInHand({ decidedBy, isPlaying }: PairingRow): boolean {
  return decidedBy === null || isPlaying;
}

function closeRound(event: StoredEvent): void {
  const { row, now } = event;
  const isOver = row.format === "arena" ? now >= (arenaEnd(row) ?? now) : row.round === row.lastRound;
  // Those who were paused have the break in which to come back.
  const hasNobodyToPair = row.format === "swiss" && isRoundDue(event) && activeIn(event).length < 2;
  if (isOver || hasNobodyToPair) endEvent(event, "finished");
  else if (row.format !== "arena") {
    const wasPlayed = event.pairings.some(({ round, matchIds }) => round === row.round && matchIds.length > 0);
    row.nextRoundAt ??= now + (wasPlayed ? row.breakSeconds * 1000 : 0);
  }
}

/** An arena is always ready for another wave. */
export function isRoundDue({ row, now }: StoredEvent): boolean {
  if (row.state !== "running" || row.paused || row.removedAt !== null) return false;
  return row.format === "arena" ? now < (arenaEnd(row) ?? now) : row.nextRoundAt !== null && row.nextRoundAt <= now;
}

/** The active entrants who have no pairing in hand. */
export function unpairedIn(event: StoredEvent): Entrant[] {
  const paired = new Set(event.pairings.filter(isInHand).flatMap(({ first, second }) => [first, second]));
  return activeIn(event).filter(({ number }) => !paired.has(number));
}

/**
 * The matches in hand that must not go on. Whoever has withdrawn resigns: by seat, since a guest's seat passes to the
 * account that they sign in to. Where the organiser has decided the pairing, nobody does, and the match is called off.
 */
export function matchesToEnd(event: StoredEvent): { matchId: string; resigning: Seat | null }[] {
  if (event.row.removedAt !== null) return [];
  return event.pairings
    .filter(({ isPlaying }) => isPlaying)
    .flatMap((pairing) => {
      const seated = seatedIn(event, pairing, pairing.matchIds.length - 1);
      const resigning = pairing.decidedBy === null ? seats.find((seat) => hasWithdrawn(seated[seat])) : null;
      return resigning === undefined ? [] : { matchId: pairing.matchIds.at(-1) ?? "", resigning };
    });
}

/** When the tournament next needs a step that no match's end will ask for. */
export function nextAlarm(event: StoredEvent): number | null {
  const { row, now } = event;
  if (row.state === "open") return row.startsAt !== null && now < row.startsAt ? row.startsAt : lapsesAt(row);
  if (row.state !== "running") return null;
  const end = arenaEnd(row);
  const times = [
    matchesToEnd(event).length > 0 ? now + lookAgainMs : null,
    row.paused ? null : row.nextRoundAt,
    end !== null && now < end ? end : null,
    end !== null && isRoundDue(event) && unpairedIn(event).length >= 2 ? now + lookAgainMs : null,
    ...event.pairings.filter(isWaiting).map(({ dueAt }) => (dueAt > now ? dueAt : now + lookAgainMs)),
  ].filter((time) => time !== null);
  return times.length > 0 ? Math.min(...times) : null;
}
