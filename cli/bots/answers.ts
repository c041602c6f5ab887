// What a program's line means. Whoever wrote the program may be a beginner, so each refusal names the cure.

import { z } from "zod";
import { shipNamed } from "@/engine/record/ship-names";
import { meantWord } from "@/engine/record/spelling";
import { type Cell, largestBoard, parseCell } from "@/engine/rules/cell";
import { type Fleet, validateFleet } from "@/engine/rules/fleet";
import type { Position } from "@/engine/rules/position";
import { accept, type Result, refuse } from "@/engine/rules/result";
import type { RuleSet } from "@/engine/rules/rule-set";

const placements = z.array(z.object({ ship: z.string(), from: z.string(), to: z.string() })).max(100);
export const debuggingCure =
  "Standard output is only for answers: print anything else to standard error, with print(…, file=sys.stderr) or console.error(…).";

const fleetCure = 'A fleet goes under the key "fleet", as in {"fleet":[{"ship":"carrier","from":"A1","to":"E1"},…]}.';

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

function cureFor(line: string): string {
  if (/^\{\s*'\w+'/.test(line)) return "JSON has double quotes: print it with json.dumps(…).";
  if (/^\{\s*\w+:/.test(line)) return "JSON has its keys in double quotes: print it with JSON.stringify(…).";
  if (/^\{(\s*".*[[{,])?$/.test(line)) {
    return "An answer must be on one line: use json.dumps(…) or JSON.stringify(…), with no indent.";
  }
  if (/^\{\s*"/.test(line)) return "That is not valid JSON: print it with json.dumps(…) or JSON.stringify(…).";
  return debuggingCure;
}

function noAnswer(line: string, example: string): Result<never> {
  return refuse(
    "bad_input",
    `It printed ${shortened(line)} in place of an answer such as ${example}. ${cureFor(line)}`,
  );
}

export function readShot(line: string, { rules, shots }: Position): Result<Cell> {
  const object = objectIn(line);
  const written = object ? object.shot : line.replace(/^"(.*)"$/, "$1");
  const cell = typeof written === "string" ? parseCell(written, rules.size) : null;
  if (cell?.ok) {
    if (!shots.some((shot) => shot.cell === cell.value)) return cell;
    return refuse("already_fired", `It fired at ${cell.value} again. Leave out every cell that is in "shots".`);
  }
  if (cell?.reason === "off_board") {
    const isRowZero = /^\D*0+\s*$/.test(String(written));
    return refuse("off_board", isRowZero ? [cell.message, "Rows count from 1: add 1 to yours."] : cell.message);
  }
  if (object && written === undefined) return refuse("bad_input", `It answered ${shortened(line)}. ${keyCure(object)}`);
  if (!object && !/^[[(]?\d+[, ]+\d+[\])]?$/.test(line)) return noAnswer(line, '{"shot":"E6"}');
  return refuse("bad_input", `It answered ${shortened(line)}, but a shot is a letter and a number, such as "E6".`);
}

/** For an object that has no "shot". */
function keyCure(object: Record<string, unknown>): string {
  const keys = Object.keys(object);
  const misspelt = keys.find((key) => meantWord(key.trim(), ["shot"]));
  if (misspelt) return `Spell the key "shot", and not ${JSON.stringify(misspelt)}.`;
  return keys.some((key) => /^(x|y|row|col(umn)?)$/i.test(key))
    ? 'Join the column\'s letter and the row\'s number under the one key "shot", as in {"shot":"E6"}.'
    : 'The cell goes under the key "shot", as in {"shot":"E6"}.';
}

/** An answer with no "fleet" gets a random one, which would hide a misspelt key from the program's author. */
function holdsShips([key, value]: [string, unknown]): boolean {
  if (typeof value !== "object" || value === null) return false;
  const isFleetKey =
    meantWord(key.trim(), ["fleet", "ships", "placements"]) !== undefined || shipNamed(key) !== undefined;
  return isFleetKey || /"from":"[a-j]\d/i.test(JSON.stringify(value));
}

/** Whether the line is meant as an answer, to whichever question. */
export function isAnswer(line: string): boolean {
  return objectIn(line) !== null || parseCell(line.replace(/^"(.*)"$/, "$1"), largestBoard).ok;
}

/** Null asks for a random fleet. */
export function readFleet(line: string, rules: RuleSet): Result<Fleet | null> {
  const object = objectIn(line);
  if (!object && parseCell(line, largestBoard).ok) {
    return refuse("bad_input", 'It answered with a shot when asked to place. When the line has "place", print {}.');
  }
  if (/^\[\s*(\{|$)/.test(line)) return refuse("bad_input", `It answered with a bare list. ${fleetCure}`);
  if (!object) return noAnswer(line, "{}");
  if (object.fleet === undefined || object.fleet === null) {
    const stray = Object.entries(object).find(holdsShips)?.[0];
    if (stray === undefined) return accept(null);
    return refuse("bad_input", `Its ships are under the key ${shortened(JSON.stringify(stray))}. ${fleetCure}`);
  }
  const { data } = placements.safeParse(object.fleet);
  if (data) return validateFleet(rules, data);
  return refuse("bad_input", 'A fleet is a list of ships, each like {"ship":"carrier","from":"A1","to":"E1"}.');
}
