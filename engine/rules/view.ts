import type { HuntProgress } from "./hunts";
import { progressOf } from "./hunts";
import { controlNow, isLive, type Match, matchDeadline, type Outcome, type Phase, salvoSizeOf, turnOf } from "./match";
import type { Placement } from "./placement";
import type { RuleSetName } from "./rule-set";
import { commitmentOf } from "./seal";
import { type BySeat, bySeat, type Seat } from "./seat";
import type { Shot } from "./shot";

/** Times are ISO 8601. `shotMs` is for the whole move that is due, and the deadline includes the reserve. */
export type ClockView = { shotMs: number; reserveMs: BySeat<number>; startedAt: string; deadline: string };

export type SeatView = {
  ready: boolean;
  commitment: string | null;
  fleet: readonly Placement[] | null;
  salt: string | null;
  /** Null in a live match. How many `shots` the hunt took is told once the match has finished. */
  hunted: { progress: HuntProgress; shots: number | null } | null;
};

/** What one viewer may know. Built field by field, so that nothing added to `Match` can leak by default. */
export type View = {
  rules: RuleSetName;
  /** An anytime match is in `battle` from its start. */
  phase: Exclude<Phase, "hunting">;
  pace: "live" | "anytime";
  /** In an anytime match, all of the viewer's own shots, whether or not they have landed. */
  hunt: readonly Shot[] | null;
  /** When a running anytime match must be over. */
  due: string | null;
  you: Seat | null;
  turn: Seat | null;
  /** How many shots the salvo that is due has. */
  salvoSize: number | null;
  clock: ClockView | null;
  players: BySeat<SeatView>;
  shots: readonly Shot[];
  outcome: Outcome | null;
  /** Who called an aborted match off. Null when its time ran out or it was annulled, and in every other phase. */
  abortedBy: Seat | null;
  /** Called off by whatever started it, through no fault of its players. */
  isAnnulled: boolean;
};

/** `you` is null for a spectator. */
export function viewMatch(match: Match, you: Seat | null): View {
  return {
    rules: match.terms.rules.name,
    phase: match.phase === "hunting" ? "battle" : match.phase,
    pace: match.hunts ? "anytime" : "live",
    hunt: match.hunts && you !== null ? match.hunts[you] : null,
    due: match.phase === "hunting" ? new Date(match.dueAt).toISOString() : null,
    you,
    turn: turnOf(match),
    salvoSize: salvoSizeOf(match),
    clock: viewClock(match),
    players: bySeat((seat) => viewSeat(match, seat, you)),
    shots: match.shots,
    outcome: match.phase === "finished" ? match.outcome : null,
    abortedBy: match.phase === "aborted" ? match.abortedBy : null,
    isAnnulled: match.phase === "aborted" && match.isAnnulled,
  };
}

export function viewClock(match: Match): ClockView | null {
  const control = controlNow(match);
  if (!isLive(match) || !control) return null;
  return {
    shotMs: control.shotMs,
    reserveMs: match.clock.reserveMs,
    startedAt: new Date(match.clock.startedAt).toISOString(),
    deadline: new Date(matchDeadline(match)).toISOString(),
  };
}

function viewSeat(match: Match, seat: Seat, you: Seat | null): SeatView {
  const sealed = match.fleets[seat];
  if (!sealed) return { ready: false, commitment: null, fleet: null, salt: null, hunted: null };
  const commitment = commitmentOf(sealed.fleet, sealed.salt);
  const isShown = seat === you || match.phase === "finished";
  const fired = match.hunts?.[seat];
  const hunted = fired && {
    progress: progressOf(match.terms.rules, fired),
    shots: match.phase === "finished" ? fired.length : null,
  };
  return {
    ready: true,
    commitment,
    fleet: isShown ? sealed.fleet : null,
    salt: isShown ? sealed.salt : null,
    hunted: hunted ?? null,
  };
}
