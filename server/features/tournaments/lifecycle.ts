// How a tournament starts, goes from round to round, and ends. Each function changes the event in memory.

import { type Seat, seats } from "@/engine/rules/seat";
import { roundCount, usualSwissRounds } from "@/engine/tournament/event";
import { isOutOfPlay } from "@/server/core/matches/admission";
import { shownRatings } from "@/server/core/ratings/shown-ratings";
import type { Runtime } from "@/server/runtime/runtime";
import type { Transaction } from "@/server/runtime/transaction";
import { countResults, decide, isWaiting, seatedIn } from "./count-results";
import { lapsesAt, openRepeat } from "./create-tournament";
import { startPairings } from "./start-pairings";
import type { Entrant, StoredEvent, TournamentRow } from "./stored-event";
import { activeIn, arenaEnd, entrantNumbered, hasWithdrawn, placesIn } from "./stored-event";

/** How often to look again for what no event tells of: who is free in an arena, or has come out of another match. */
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
  row.state = "running";
  row.startedAt = runtime.now();
  if (row.format !== "arena") {
    row.lastRound = roundCount(row.format, field.length, row.rounds ?? usualSwissRounds(field.length));
    row.nextRoundAt = row.startedAt;
  }
  await openRepeat(runtime, tx, event);
}

/** A match that is still being played goes on as an ordinary one, and does not count. */
export function endEvent(event: StoredEvent, state: "finished" | "cancelled", now: number): void {
  for (const pairing of event.pairings) if (pairing.decidedBy === null) decide(pairing, "unplayed", null, now);
  Object.assign(event.row, { state, endedAt: now, nextRoundAt: null, paused: false });
}

/** Does all that is due, but for pairing a round, which is too slow for a transaction. */
export async function catchUpEvent(runtime: Runtime, tx: Transaction, event: StoredEvent): Promise<void> {
  const { row } = event;
  const now = runtime.now();
  for (const entrant of event.entrants)
    if (row.endedAt === null && isOutOfPlay(entrant.user)) entrant.state = "removed";

  if (row.state === "open") {
    if (!event.organiser || isOutOfPlay(event.organiser)) endEvent(event, "cancelled", now);
    else if (now >= lapsesAt(row)) {
      endEvent(event, "cancelled", now);
      if (row.startsAt !== null) await openRepeat(runtime, tx, event);
    } else if (row.startsAt !== null && now >= row.startsAt && activeIn(event).length >= 2)
      await beginEvent(runtime, tx, event);
  }
  if (row.state === "running") {
    // With no organiser to end a pause, it would last for ever.
    if (!event.organiser || isOutOfPlay(event.organiser)) row.paused = false;
    await countResults(runtime, tx, event);
    await startPairings(runtime, tx, event);
    if (event.pairings.every(({ decidedBy }) => decidedBy !== null)) closeRound(event, now);
  }
  if (row.state === "finished")
    for (const { player, rank } of placesIn(event)) entrantNumbered(event, player).rank = rank;
}

function closeRound(event: StoredEvent, now: number): void {
  const { row } = event;
  const isOver = row.format === "arena" ? now >= (arenaEnd(row) ?? now) : row.round === row.lastRound;
  // Those who were paused have the break in which to come back.
  const hasNobodyToPair = row.format === "swiss" && isRoundDue(row, now) && activeIn(event).length < 2;
  if (isOver || hasNobodyToPair) endEvent(event, "finished", now);
  else if (row.format !== "arena") {
    const wasPlayed = event.pairings.some(({ round, matchIds }) => round === row.round && matchIds.length > 0);
    row.nextRoundAt ??= now + (wasPlayed ? row.breakSeconds * 1000 : 0);
  }
}

/** An arena is always ready for another wave. */
export function isRoundDue(row: TournamentRow, now: number): boolean {
  if (row.state !== "running" || row.paused || row.removedAt !== null) return false;
  return row.format === "arena" ? now < (arenaEnd(row) ?? now) : row.nextRoundAt !== null && row.nextRoundAt <= now;
}

/** The active entrants who have no pairing in hand. */
export function unpairedIn(event: StoredEvent): Entrant[] {
  const paired = new Set(
    event.pairings.flatMap(({ decidedBy, first, second }) => (decidedBy === null ? [first, second] : [])),
  );
  return activeIn(event).filter(({ number }) => !paired.has(number));
}

/** The matches in hand of whoever has withdrawn. By seat, since a guest's seat passes to the account that they sign in to. */
export function matchesToResign(event: StoredEvent): { matchId: string; seat: Seat }[] {
  return event.pairings
    .filter(({ isPlaying }) => isPlaying)
    .flatMap((pairing) => {
      const seated = seatedIn(event, pairing, pairing.matchIds.length - 1);
      const matchId = pairing.matchIds.at(-1) ?? "";
      return seats.filter((seat) => hasWithdrawn(seated[seat])).map((seat) => ({ matchId, seat }));
    });
}

/** When the tournament next needs a step that no match's end will ask for. */
export function nextAlarm(event: StoredEvent, now: number): number | null {
  const { row } = event;
  if (row.state === "open") return row.startsAt !== null && now < row.startsAt ? row.startsAt : lapsesAt(row);
  if (row.state !== "running") return null;
  const end = arenaEnd(row);
  const times = [
    matchesToResign(event).length > 0 ? now : null,
    row.paused ? null : row.nextRoundAt,
    end !== null && now < end ? end : null,
    end !== null && isRoundDue(row, now) && unpairedIn(event).length >= 2 ? now + lookAgainMs : null,
    ...event.pairings.filter(isWaiting).map(({ dueAt }) => (dueAt > now ? dueAt : now + lookAgainMs)),
  ].filter((time) => time !== null);
  return times.length > 0 ? Math.min(...times) : null;
}
