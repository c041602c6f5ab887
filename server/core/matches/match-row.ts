import type { matches } from "@/db/schema/matches";
import { cellAtIndex, indexOfCell } from "@/engine/rules/cell";
import type { Clock } from "@/engine/rules/clock";
import { makeFleetText, parseFleetText } from "@/engine/rules/fleet";
import { isLive, isRunning, type Match, matchDeadline, type Terms } from "@/engine/rules/match";
import { unwrap } from "@/engine/rules/result";
import { rulesNamed } from "@/engine/rules/rule-set";
import type { SealedFleet } from "@/engine/rules/seal";
import type { Seat } from "@/engine/rules/seat";
import { bySeat, opponentOf } from "@/engine/rules/seat";
import type { Shot } from "@/engine/rules/shot";
import { replayShots, reportShots } from "@/engine/rules/shot";
import { turnAfter } from "@/engine/rules/turns";

export type MatchRow = typeof matches.$inferSelect;
type TermsColumn =
  | "rules"
  | "ladder"
  | "capped"
  | "hasBot"
  | "isUnlisted"
  | "origin"
  | "rating"
  | "score0"
  | "score1"
  | "placeMs"
  | "shotMs"
  | "reserveMs";
type FixedColumn = TermsColumn | "id" | "version" | "createdAt" | "endedAt" | "nextMatchId" | "downtimeMs";

/** The columns that play changes. */
export function makeMatchColumns(match: Match): Omit<MatchRow, FixedColumn | "computerDueAt"> {
  const [first, second] = match.fleets;
  const live = isLive(match) ? match : null;
  const outcome = match.phase === "finished" ? match.outcome : null;
  return {
    phase: match.phase,
    fleet0: first && makeFleetText(first.fleet),
    fleet1: second && makeFleetText(second.fleet),
    salt0: first?.salt ?? null,
    salt1: second?.salt ?? null,
    shots: indexesOf(match.shots),
    thinkMs: [...match.thinkMs],
    hunt0: match.hunts ? indexesOf(match.hunts[0]) : null,
    hunt1: match.hunts ? indexesOf(match.hunts[1]) : null,
    turnStartedAt: live?.clock.startedAt ?? null,
    reserveMs0: live?.clock.reserveMs[0] ?? null,
    reserveMs1: live?.clock.reserveMs[1] ?? null,
    dueAt: isRunning(match) ? matchDeadline(match) : null,
    winner: outcome?.winner ?? null,
    wonBy: outcome?.by ?? null,
    abortedBy: match.phase === "aborted" ? match.abortedBy : null,
    isAnnulled: match.phase === "aborted" && match.isAnnulled,
  };
}

export function indexesOf(shots: readonly Shot[]): number[] {
  return shots.map(({ cell }) => indexOfCell(cell));
}

/** Null unless the computer is to fire. The pause lets a person see their own shot land first. */
export function computerDueAt(match: Match, pauseMs: number): number | null {
  return match.phase === "battle" && match.turn === match.terms.computerSeat ? match.clock.startedAt + pauseMs : null;
}

export function parseMatchRow(row: MatchRow, computerSeat: Seat | null): Match {
  /** The table's constraints promise each column that a phase needs. */
  function present<Value>(value: Value | null): Value {
    if (value === null) throw new Error(`The row of match ${row.id} is incomplete for its phase.`);
    return value;
  }

  const rules = rulesNamed(row.rules);
  const control =
    row.shotMs === null
      ? null
      : { placeMs: present(row.placeMs), shotMs: row.shotMs, reserveMs: present(row.reserveMs) };
  const terms: Terms = { rules, control, computerSeat };
  const sealed = (text: string | null, salt: string | null): SealedFleet | null =>
    text === null ? null : { fleet: unwrap(parseFleetText(rules, text)), salt: present(salt) };
  const clock = (): Clock => ({
    startedAt: present(row.turnStartedAt),
    reserveMs: [present(row.reserveMs0), present(row.reserveMs1)],
  });

  const placed = [sealed(row.fleet0, row.salt0), sealed(row.fleet1, row.salt1)] as const;
  const huntOf = (seat: Seat): Shot[] =>
    reportShots(
      present(placed[opponentOf(seat)]).fleet,
      present(seat === 0 ? row.hunt0 : row.hunt1).map(cellAtIndex),
    ).map((report) => ({ seat, ...report }));
  const hunts = row.hunt0 === null ? undefined : bySeat(huntOf);
  const unfought = { terms, hunts, fleets: placed, shots: [], thinkMs: [] } as const;
  if (row.phase === "placing") return { ...unfought, phase: "placing", clock: clock() };
  if (row.phase === "aborted")
    return { ...unfought, phase: "aborted", abortedBy: row.abortedBy, isAnnulled: row.isAnnulled };

  const fleets = [present(placed[0]), present(placed[1])] as const;
  const shots = replayShots(rules, [fleets[0].fleet, fleets[1].fleet], row.shots.map(cellAtIndex));
  const fought = { terms, hunts, fleets, shots, thinkMs: row.thinkMs };
  if (row.phase === "hunting") return { ...fought, phase: "hunting", hunts: bySeat(huntOf), dueAt: present(row.dueAt) };
  if (row.phase === "battle") return { ...fought, phase: "battle", turn: turnAfter(rules, shots), clock: clock() };
  return { ...fought, phase: "finished", outcome: { winner: present(row.winner), by: present(row.wonBy) } };
}
