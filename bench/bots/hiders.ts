// Players who keep a habit from match to match.

import { turningsOf } from "@/engine/habits/history";
import { pick, type Random } from "@/engine/random";
import { columnOf, largestBoard, rowOf } from "@/engine/rules/cell";
import { type Fleet, validateFleet } from "@/engine/rules/fleet";
import { cellsOf, covers, distanceBetween, lengthOf } from "@/engine/rules/placement";
import { randomFleet } from "@/engine/rules/random-fleet";
import { unwrap } from "@/engine/rules/result";
import type { RuleSet } from "@/engine/rules/rule-set";
import { eachShip, type Style, styles } from "./styles";

/** Makes one player, who then gives a fleet for each match. */
export type Hider = (rules: RuleSet, random: Random) => () => Fleet;

export function keepingTo(style: Style): Hider {
  return (rules, random) => () => style(rules, random);
}

export const oneFleet: Hider = (rules, random) => {
  const fleet = randomFleet(rules, random);
  return () => fleet;
};

function until(rules: RuleSet, random: Random, passes: (fleet: Fleet) => boolean): Fleet {
  for (;;) {
    const fleet = randomFleet(rules, random);
    if (passes(fleet)) return fleet;
  }
}

/** These ships stay where they were in the player's first fleet. */
function keepingShips(stays: (length: number) => boolean): Hider {
  return (rules, random) => {
    const kept = randomFleet(rules, random).filter((ship) => stays(lengthOf(ship)));
    return () => {
      for (;;) {
        const fleet = validateFleet(rules, [
          ...kept,
          ...randomFleet(rules, random).filter((ship) => !stays(lengthOf(ship))),
        ]);
        if (fleet.ok) return fleet.value;
      }
    };
  };
}

/** The habits that the model must learn although no list has them. */
export const unlistedHiders = {
  "A favourite corner": (rules, random) => {
    const corner = pick(["A1", "J1", "A10", "J10"] as const, random);
    return () => until(rules, random, (fleet) => fleet.some((ship) => covers(ship, corner)));
  },
  "A destroyer that never moves": keepingShips((length) => length === 2),
  "One fleet, turned or mirrored": (rules, random) => {
    const turnings = turningsOf(randomFleet(rules, random), largestBoard);
    return () => unwrap(validateFleet(rules, pick(turnings, random)));
  },
} satisfies Record<string, Hider>;

/** The model was not built around these, nor tuned on them. */
export const strangeHiders = {
  "Three fleets, taken at random": (rules, random) => {
    const fleets = [1, 2, 3].map(() => randomFleet(rules, random));
    return () => pick(fleets, random);
  },
  "The two long ships never move": keepingShips((length) => length > 3),
  "Near the long diagonal": keepingTo(
    eachShip((ship) => cellsOf(ship).some((cell) => Math.abs(columnOf(cell) - rowOf(cell)) <= 1)),
  ),
  "Across, on even rows": keepingTo(eachShip(({ from, to }) => rowOf(from) === rowOf(to) && rowOf(from) % 2 === 1)),
  "Never in columns E or F": keepingTo(eachShip(({ from, to }) => columnOf(to) < 4 || columnOf(from) > 5)),
  "The destroyer beside the carrier": (rules, random) => () =>
    until(rules, random, ([carrier, ...rest]) =>
      rest.some((ship) => carrier && lengthOf(ship) === 2 && distanceBetween(carrier, ship) === 1),
    ),
  "Along the rim every other match": (rules, random) => {
    let matches = Math.round(random());
    return () => {
      matches += 1;
      return (matches % 2 === 0 ? styles.Uniform : styles["Every ship along the rim"])(rules, random);
    };
  },
} satisfies Record<string, Hider>;
