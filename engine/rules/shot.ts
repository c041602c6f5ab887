import type { Cell } from "./cell";
import { cellsOf, covers, type Placement } from "./placement";
import type { RuleSet } from "./rule-set";
import { type BySeat, opponentOf, type Seat } from "./seat";
import { startTurns, turnAfter } from "./turns";

/** What the shooter is told. A hit does not name its ship. */
export type Report =
  { cell: Cell; result: "miss" | "hit"; sunk?: never } | { cell: Cell; result: "sunk"; sunk: Placement };
export type Shot = Report & { seat: Seat };

/** `earlier` are the shots already fired at this fleet. */
export function reportShot(fleet: readonly Placement[], earlier: readonly Report[], cell: Cell): Report {
  const struck = fleet.find((placement) => covers(placement, cell));
  if (!struck) return { cell, result: "miss" };
  const sinks = cellsOf(struck).every((part) => part === cell || earlier.some((shot) => shot.cell === part));
  return sinks ? { cell, result: "sunk", sunk: struck } : { cell, result: "hit" };
}

export function reportShots(fleet: readonly Placement[], cells: readonly Cell[]): Report[] {
  const reports: Report[] = [];
  for (const cell of cells) reports.push(reportShot(fleet, reports, cell));
  return reports;
}

export function shotsBy<Fired extends { seat: Seat }>(seat: Seat, shots: readonly Fired[]): Fired[] {
  return shots.filter((shot) => shot.seat === seat);
}

export function wrecksIn(reports: readonly Report[]): Placement[] {
  return reports.filter((report) => report.result === "sunk").map(({ sunk }) => sunk);
}

export function sinksFleet(rules: RuleSet, reports: readonly Report[]): boolean {
  return wrecksIn(reports).length === rules.ships.length;
}

export function nextShot(
  rules: RuleSet,
  fleets: BySeat<readonly Placement[]>,
  shots: readonly Shot[],
  cell: Cell,
): Shot {
  const seat = turnAfter(rules, shots);
  return { seat, ...reportShot(fleets[opponentOf(seat)], shotsBy(seat, shots), cell) };
}

/** Fleets and cells are the whole record of a battle: whose each shot was, and its result, follow from them. */
export function replayShots(rules: RuleSet, fleets: BySeat<readonly Placement[]>, cells: readonly Cell[]): Shot[] {
  const shots: Shot[] = [];
  const firedBy: BySeat<Shot[]> = [[], []];
  const turns = startTurns(rules);
  for (const cell of cells) {
    const { seat } = turns;
    const shot = { seat, ...reportShot(fleets[opponentOf(seat)], firedBy[seat], cell) };
    shots.push(shot);
    firedBy[seat].push(shot);
    turns.pass(shot.result);
  }
  return shots;
}

/** The most that any of these shots did. */
export function bestResultOf(shots: readonly Report[]): Report["result"] | undefined {
  return (["sunk", "hit", "miss"] as const).find((best) => shots.some(({ result }) => result === best));
}
