import { message } from "@/words/message";
import { parseCell } from "./cell";
import { parsePlacement } from "./fleet";
import { shipName } from "./names";
import { type Direction, layShip, type Placement } from "./placement";
import { accept, type Result, refuse } from "./result";
import type { RuleSet, Ship } from "./rule-set";

export const directions: ReadonlyMap<string, Direction> = new Map<string, Direction>([
  ..."across a right r horizontal horizontally horiz h east".split(" ").map((word) => [word, "across"] as const),
  ..."down d downwards vertical vertically vert v south".split(" ").map((word) => [word, "down"] as const),
]);

/** Reads where a person has put a ship: "A1 across", "a1 d" or "A1-E1". A ship of one cell needs only that cell. */
export function parseTypedPlacement(rules: RuleSet, ship: Ship, text: string): Result<Placement> {
  const [, first, rest = ""] = /^\s*(\p{L}\s*\d+)[\s,\p{Pd}]*(?:to\s+)?(.*?)\s*$/iu.exec(text) ?? [];
  const howToType = refuse("bad_input", message("rules.typed.how"));
  if (!first) return howToType;
  const from = parseCell(first, rules.size);
  if (!from.ok) return from;
  if (/\d/.test(rest)) return parsePlacement(rules, { ship: ship.ship, from: first, to: rest });

  const direction = rest === "" && ship.length === 1 ? "across" : directions.get(rest.toLowerCase());
  if (!direction) return howToType;
  const placement = layShip(ship, from.value, direction, rules.size);
  return placement
    ? accept(placement)
    : refuse(
        "off_board",
        message("rules.typed.offBoard", {
          ship: shipName(ship.ship),
          length: ship.length,
          direction,
          cell: from.value,
        }),
      );
}
