import { type Cell, parseCell } from "./cell";
import { firstClash, parsePlacement, shipsBesides } from "./fleet";
import { cellsOf, covers, makePlacementText, type PlacementInput } from "./placement";
import { openHits, type Position, shipsAfloat } from "./position";
import { accept, type Result, refuse } from "./result";
import type { RuleSet } from "./rule-set";
import { type Report, sinksFleet, wrecksIn } from "./shot";

export type ReportInput = { cell: string; result: Report["result"]; sunk?: PlacementInput | null };

/** Checks that the shots make sense in their order. Whether any fleet fits them is for the solver to say. */
export function parsePosition(rules: RuleSet, input: readonly ReportInput[]): Result<Position> {
  const shots: Report[] = [];
  for (const [index, entry] of input.entries()) {
    const report = parseReport({ rules, shots }, entry);
    if (!report.ok) return refuse(report.reason, `Shot ${index + 1}: ${report.message}`);
    shots.push(report.value);
  }
  const position = { rules, shots };
  if (sinksFleet(rules, shots)) return refuse("wrong_phase", "Every ship is sunk, so there is no shot to choose.");
  const room = shipsAfloat(position).reduce((sum, { length }) => sum + length - 1, 0);
  if (openHits(position).length > room)
    return refuse("bad_input", "There are more hits than the ships afloat can take.");
  return accept(position);
}

function parseReport(position: Position, input: ReportInput): Result<Report> {
  const parsed = parseCell(input.cell);
  if (!parsed.ok) return parsed;
  const cell = parsed.value;
  if (position.shots.some((shot) => shot.cell === cell)) return refuse("already_fired", `${cell} was fired at before.`);
  if (input.result === "sunk") return parseSinking(position, cell, input.sunk);
  return input.sunk ? refuse("bad_input", `A ${input.result} sinks no ship.`) : accept({ cell, result: input.result });
}

function parseSinking(position: Position, cell: Cell, input: PlacementInput | null | undefined): Result<Report> {
  const { rules, shots } = position;
  if (!input) return refuse("bad_input", 'A sinking names its ship and both ends, under "sunk".');
  const parsed = parsePlacement(rules, input);
  if (!parsed.ok) return parsed;
  const sunk = parsed.value;
  const wrecks = wrecksIn(shots);
  if (!shipsBesides(rules, wrecks).some(({ ship }) => ship === sunk.ship))
    return refuse("wrong_fleet", `No ${sunk.ship} is left to sink.`);
  if (!covers(sunk, cell)) return refuse("bad_input", `${cell} is no part of the ${makePlacementText(sunk)}.`);
  const hits = openHits(position);
  const unhit = cellsOf(sunk).find((part) => part !== cell && !hits.includes(part));
  if (unhit) return refuse("bad_input", `The ${makePlacementText(sunk)} cannot sink, since ${unhit} is no hit on it.`);
  return firstClash(rules, [...wrecks, sunk]) ?? accept({ cell, result: "sunk", sunk });
}
