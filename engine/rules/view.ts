import { isLive, type Match, matchDeadline, type Outcome, type Phase, turnOf } from "./match";
import type { Placement } from "./placement";
import type { RuleSetName } from "./rule-set";
import { commitmentOf } from "./seal";
import { type BySeat, bySeat, type Seat } from "./seat";
import type { Shot } from "./shot";

/** Times are ISO 8601. The deadline includes the reserve. */
export type ClockView = { shotMs: number; reserveMs: BySeat<number>; startedAt: string; deadline: string };

export type SeatView = {
  ready: boolean;
  commitment: string | null;
  fleet: readonly Placement[] | null;
  salt: string | null;
};

/** What one viewer may know. Built field by field, so that nothing added to `Match` can leak by default. */
export type View = {
  rules: RuleSetName;
  phase: Phase;
  you: Seat | null;
  turn: Seat | null;
  clock: ClockView | null;
  players: BySeat<SeatView>;
  shots: readonly Shot[];
  outcome: Outcome | null;
  /** Who called an aborted match off. Null when its time ran out, and in every other phase. */
  abortedBy: Seat | null;
};

/** `you` is null for a spectator. */
export function viewMatch(match: Match, you: Seat | null): View {
  return {
    rules: match.terms.rules.name,
    phase: match.phase,
    you,
    turn: turnOf(match),
    clock: viewClock(match),
    players: bySeat((seat) => viewSeat(match, seat, you)),
    shots: match.shots,
    outcome: match.phase === "finished" ? match.outcome : null,
    abortedBy: match.phase === "aborted" ? match.abortedBy : null,
  };
}

export function viewClock(match: Match): ClockView | null {
  if (!isLive(match) || !match.terms.control) return null;
  return {
    shotMs: match.terms.control.shotMs,
    reserveMs: match.clock.reserveMs,
    startedAt: new Date(match.clock.startedAt).toISOString(),
    deadline: new Date(matchDeadline(match)).toISOString(),
  };
}

function viewSeat(match: Match, seat: Seat, you: Seat | null): SeatView {
  const sealed = match.fleets[seat];
  if (!sealed) return { ready: false, commitment: null, fleet: null, salt: null };
  const commitment = commitmentOf(sealed.fleet, sealed.salt);
  const isShown = seat === you || match.phase === "finished";
  return { ready: true, commitment, fleet: isShown ? sealed.fleet : null, salt: isShown ? sealed.salt : null };
}
