import { message } from "@/words/message";
import { type Clock, deadlineOf, startClock, type TimeControl } from "./clock";
import { makeFleetText, validateFleet } from "./fleet";
import type { PlacementInput } from "./placement";
import { accept, type Result, refuse } from "./result";
import type { RuleSet } from "./rule-set";
import type { SealedFleet } from "./seal";
import { type BySeat, opponentOf, type Seat, seats, withSeat } from "./seat";
import { type Shot, shotsBy } from "./shot";
import { salvoAfter, turnAfter } from "./turns";

export const endings = ["sinking", "resignation", "timeout"] as const;
export type Outcome = { winner: Seat; by: (typeof endings)[number] };

export type Terms = {
  rules: RuleSet;
  control: TimeControl | null;
  /** A computer never loses on time. */
  computerSeat: Seat | null;
};

type Unfought = { fleets: BySeat<SealedFleet | null>; shots: readonly []; thinkMs: readonly [] };
/** `thinkMs` has the time that each shot took. All of a salvo's is its first shot's. */
type Fought = { fleets: BySeat<SealedFleet>; shots: readonly Shot[]; thinkMs: readonly number[] };

/** In an anytime match, all the shots that each seat has fired. Those that are not yet in `shots` are as secret as a fleet. */
export type Hunts = BySeat<readonly Shot[]>;

/**
 * All that is true of a match, secrets included: it leaves the server only through `viewMatch`.
 * Commands never change a match. They return the next one, or the very same object when there is nothing to do.
 */
export type Match = { terms: Terms; hunts?: Hunts } & (
  | ({ phase: "placing"; clock: Clock } & Unfought)
  | ({ phase: "battle"; clock: Clock; turn: Seat } & Fought)
  | ({ phase: "hunting"; hunts: Hunts; dueAt: number } & Fought)
  | ({ phase: "finished"; outcome: Outcome } & Fought)
  | ({ phase: "aborted"; abortedBy: Seat | null; isAnnulled: boolean } & Unfought)
);
export type Phase = Match["phase"];
export type LiveMatch = Extract<Match, { clock: Clock }>;

/** The battle of an anytime match, which has no turns and no clock. See hunts.ts. */
export type HuntingMatch = Extract<Match, { phase: "hunting" }>;

export function isRunning(match: Match): match is LiveMatch | HuntingMatch {
  return isLive(match) || match.phase === "hunting";
}

/** Running, with both players there at once. */
export function isLive(match: Match): match is LiveMatch {
  return match.phase === "placing" || match.phase === "battle";
}

export function turnOf(match: Match): Seat | null {
  return match.phase === "battle" ? match.turn : null;
}

export function matchDeadline(match: LiveMatch | HuntingMatch): number {
  return match.phase === "hunting" ? match.dueAt : deadlineOf(controlNow(match), match.clock, turnOf(match));
}

/** The size of the salvo that is due, if one is. */
export function salvoSizeOf(match: Match): number | null {
  return match.phase === "battle" ? salvoAfter(match.terms.rules, match.shots) : null;
}

/** The time control of the move that is due: a salvo has a shot's time for each of its shots. */
export function controlNow(match: Match): TimeControl | null {
  const [{ control }, shots] = [match.terms, salvoSizeOf(match)];
  return control && shots !== null ? { ...control, shotMs: shots * control.shotMs } : control;
}

export function startMatch(terms: Terms, now: number): LiveMatch {
  return {
    terms,
    phase: "placing",
    clock: startClock(terms.control, now),
    fleets: [null, null],
    shots: [],
    thinkMs: [],
  };
}

export type PlaceCommand = { seat: Seat; fleet: readonly PlacementInput[]; salt: string };

export function placeFleet(match: Match, { seat, fleet: input, salt }: PlaceCommand, now: number): Result<Match> {
  const { terms } = match;
  const fleet = validateFleet(terms.rules, input);
  const earlier = match.fleets[seat];
  if (earlier) {
    const isResend = fleet.ok && makeFleetText(fleet.value) === makeFleetText(earlier.fleet);
    return isResend ? accept(match) : refuse("already_placed", message("rules.move.alreadyPlaced"));
  }
  if (match.phase !== "placing") return refuse("wrong_phase", message("rules.move.calledOff"));
  if (!fleet.ok) return fleet;

  const [first, second] = withSeat(match.fleets, seat, { fleet: fleet.value, salt });
  if (!first || !second) return accept({ ...match, fleets: [first, second] });
  return accept({ ...match, phase: "battle", fleets: [first, second], turn: 0, clock: startClock(terms.control, now) });
}

export function resign(match: Match, seat: Seat): Result<Match> {
  if (!isRunning(match)) return refuse("wrong_phase", message("rules.move.alreadyEnded"));
  const isCalledOff = match.phase === "placing" || hasNotHunted(match, seat);
  return accept(isCalledOff ? abort(match, seat) : forfeit(match, seat, "resignation"));
}

function hasNotHunted({ hunts }: Match, seat: Seat): boolean {
  return hunts?.[seat].length === 0;
}

/** Whose fault it is that a match was called off: whoever left it, or had not placed or begun to hunt when time ran out. */
export function absentSeats(match: Match): Seat[] {
  if (match.phase !== "aborted" || match.isAnnulled) return [];
  if (match.abortedBy !== null) return [match.abortedBy];
  return seats.filter((seat) => !match.fleets[seat] || hasNotHunted(match, seat));
}

/** Unlike resigning, it can never lose the match: once the battle has begun, it is refused. */
export function callOff(match: Match, seat: Seat): Result<Match> {
  if (match.phase === "aborted") return accept(match);
  if (match.phase === "placing" || (match.phase === "hunting" && hasNotHunted(match, seat)))
    return accept(abort(match, seat));
  return refuse("wrong_phase", message("rules.move.tooLateToCallOff"));
}

/**
 * Calls a running match off in any phase, through no fault of its players. Its shots are dropped, and so are a live
 * match's fleets, since two fleets mean a battle. An anytime match has both from its start.
 */
export function annul(match: Match): Match {
  if (!isRunning(match)) return match;
  const { terms, hunts } = match;
  const fleets = hunts ? match.fleets : ([null, null] as const);
  return { terms, fleets, hunts, shots: [], thinkMs: [], phase: "aborted", abortedBy: null, isAnnulled: true };
}

/** Ends the match if its time has run out. */
export function expire(match: Match, now: number): Match {
  if (!isRunning(match) || now < matchDeadline(match)) return match;
  if (match.phase === "placing" || seats.some((seat) => hasNotHunted(match, seat))) return abort(match, null);
  const waitedFor = turnAfter(match.terms.rules, match.shots);
  return waitedFor === match.terms.computerSeat ? match : forfeit(match, waitedFor, "timeout");
}

function abort({ terms, fleets, hunts }: Match, abortedBy: Seat | null): Match {
  return { terms, fleets, hunts, shots: [], thinkMs: [], phase: "aborted", abortedBy, isAnnulled: false };
}

function forfeit(match: Match & Fought, loser: Seat, by: Outcome["by"]): Match {
  const { terms, fleets, hunts, shots, thinkMs } = match;
  return { terms, fleets, hunts, shots, thinkMs, phase: "finished", outcome: { winner: opponentOf(loser), by } };
}

/** How many shots the winner took to sink the fleet. Null unless the match ended so. */
export function winningHunt(match: Match): number | null {
  if (match.phase !== "finished" || match.outcome.by !== "sinking") return null;
  return shotsBy(match.outcome.winner, match.shots).length;
}
