// What a program's line means. Whoever wrote the program may be a beginner, so each refusal names the cure.

import { z } from "zod";
import { type Cell, parseCell } from "@/engine/rules/cell";
import { type Fleet, validateFleet } from "@/engine/rules/fleet";
import type { Position } from "@/engine/rules/position";
import { accept, type Result, refuse } from "@/engine/rules/result";
import type { RuleSet } from "@/engine/rules/rule-set";

const placements = z.array(z.object({ ship: z.string(), from: z.string(), to: z.string() })).max(100);
const debuggingCure =
  "Standard output is only for answers: print anything else to standard error, with print(…, file=sys.stderr) or console.error(…).";

function objectIn(line: string): Record<string, unknown> | null {
  if (!line.startsWith("{")) return null;
  try {
    return JSON.parse(line);
  } catch {
    return null;
  }
}

export function shortened(line: string): string {
  return line.length > 80 ? `${line.slice(0, 80)}…` : line;
}

function noAnswer(line: string, example: string): Result<never> {
  const cure = /^\{\s*'(shot|fleet)'/.test(line)
    ? "JSON has double quotes: print it with json.dumps(…)."
    : debuggingCure;
  return refuse("bad_input", `It printed ${shortened(line)} in place of an answer such as ${example}. ${cure}`);
}

export function readShot(line: string, { shots }: Position): Result<Cell> {
  const object = objectIn(line);
  const written = object ? object.shot : line.replace(/^"(.*)"$/, "$1");
  const cell = typeof written === "string" ? parseCell(written) : null;
  if (cell?.ok) {
    if (!shots.some((shot) => shot.cell === cell.value)) return cell;
    return refuse("already_fired", `It fired at ${cell.value} again. Leave out every cell that is in "shots".`);
  }
  if (cell?.reason === "off_board") {
    const isRowZero = /^\D*0+\s*$/.test(String(written));
    return refuse("off_board", isRowZero ? `${cell.message} Rows count from 1: add 1 to yours.` : cell.message);
  }
  if (written === undefined || (!object && !/^[[(]?\d+[, ]+\d+[\])]?$/.test(line)))
    return noAnswer(line, '{"shot":"E6"}');
  return refuse("bad_input", `It answered ${shortened(line)}, but a shot is a letter and a number, such as "E6".`);
}

/** Null asks for a random fleet. */
export function readFleet(line: string, rules: RuleSet): Result<Fleet | null> {
  const object = objectIn(line);
  if (!object && parseCell(line).ok) {
    return refuse("bad_input", 'It answered with a shot when asked to place. When the line has "place", print {}.');
  }
  if (!object) return noAnswer(line, "{}");
  if (object.fleet === undefined || object.fleet === null) return accept(null);
  const { data } = placements.safeParse(object.fleet);
  if (data) return validateFleet(rules, data);
  return refuse("bad_input", 'A fleet is a list of ships, each like {"ship":"carrier","from":"A1","to":"E1"}.');
}
