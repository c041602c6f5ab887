// A move of a live match: one shot, or a salvo.

import { message } from "@/words/message";
import type { Cell } from "./cell";
import { parseCell } from "./cell";
import { idleLimitMs, pressClock } from "./clock";
import type { Match } from "./match";
import { controlNow } from "./match";
import type { Refused, Result } from "./result";
import { accept, refuse } from "./result";
import type { Seat } from "./seat";
import { opponentOf } from "./seat";
import type { Shot } from "./shot";
import { reportShot, shotsBy, sinksFleet } from "./shot";
import { turnsAfter } from "./turns";

/** `index` is the number of shots before this one. It tells a shot sent twice from a new one. */
export type FireCommand = { seat: Seat; cell: string; index: number };
export type MoveCommand = { seat: Seat; cells: readonly string[]; index: number };

export function fire(match: Match, { seat, cell, index }: FireCommand, now: number, firedAt = now): Result<Match> {
  if (match.terms.rules.turns.firesTogether) return refuse("bad_input", message("rules.move.isSalvo"));
  return move(match, { seat, cells: [cell], index }, now, firedAt);
}

export function fireSalvo(match: Match, command: MoveCommand, now: number, firedAt = now): Result<Match> {
  if (!match.terms.rules.turns.firesTogether) return refuse("bad_input", message("rules.move.isNoSalvo"));
  return move(match, command, now, firedAt);
}

/** The shots of the move that starts at `index`. None if no move does. */
export function moveAt({ terms, shots }: Match, index: number): Shot[] {
  if (index >= shots.length) return [];
  const { due, fired } = turnsAfter(terms.rules, shots.slice(0, index));
  return fired === 0 ? shots.slice(index, index + due) : [];
}

/** The seat pays for the time until `firedAt`, and the next turn starts `now`. Any time between is nobody's. */
export function move(
  match: Match,
  { seat, cells: texts, index }: MoveCommand,
  now: number,
  firedAt = now,
): Result<Match> {
  const { terms } = match;
  const { rules } = terms;
  const cells: Cell[] = [];
  for (const text of texts) {
    const cell = parseCell(text, rules.size);
    if (!cell.ok) return cell;
    if (cells.includes(cell.value)) return refuse("bad_input", message("rules.move.aimedTwice", { cell: cell.value }));
    cells.push(cell.value);
  }
  if (match.hunts) return refuse("wrong_phase", message("rules.move.isAnytime"));

  const recorded = moveAt(match, index);
  const isResend = recorded[0]?.seat === seat && recorded.every(({ cell }, place) => cell === cells[place]);
  if (isResend && cells.length === turnsAfter(rules, match.shots.slice(0, index)).due) return accept(match);
  if (match.phase === "placing") return refuse("wrong_phase", message("rules.move.stillPlacing"));
  if (match.phase !== "battle") return refuse("wrong_phase", message("rules.move.ended"));
  if (index !== match.shots.length) return refuse("stale", message("rules.move.boardChanged"));
  if (seat !== match.turn) return refuse("not_your_turn", message("rules.move.notYourTurn"));
  const turns = turnsAfter(rules, match.shots);
  if (cells.length !== turns.due)
    return refuse("bad_input", message("rules.move.wrongSalvo", { due: turns.due, given: cells.length }));
  const own = shotsBy(seat, match.shots);
  const repeat = cells.find((cell) => own.some((shot) => shot.cell === cell));
  if (repeat) return refuseRepeat(repeat);

  const { fleets, clock } = match;
  const tookMs = Math.min(Math.max(0, firedAt - clock.startedAt), idleLimitMs);
  const [shots, thinkMs] = [[...match.shots], [...match.thinkMs]];
  for (const cell of cells) {
    const shot = { seat, ...reportShot(fleets[opponentOf(seat)].fleet, own, cell) };
    thinkMs.push(cell === cells[0] ? tookMs : 0);
    shots.push(shot);
    own.push(shot);
    turns.pass(shot.result);
    if (sinksFleet(rules, own))
      return accept({ terms, fleets, shots, thinkMs, phase: "finished", outcome: { winner: seat, by: "sinking" } });
  }
  const next = pressClock(controlNow(match), clock, seat, tookMs, now);
  return accept({ ...match, shots, thinkMs, turn: turns.seat, clock: next });
}

export function refuseRepeat(cell: Cell): Refused {
  return refuse("already_fired", message("rules.move.repeated", { cell }));
}
