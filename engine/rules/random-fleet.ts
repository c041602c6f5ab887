import { pick, type Random } from "../random";
import { clashes, type Fleet, validateFleet } from "./fleet";
import { type Placement, placementsOf } from "./placement";
import { unwrap } from "./result";
import type { RuleSet, Ship } from "./rule-set";

/**
 * Draws each ship on its own until none clash. A clash throws the whole attempt away: drawing only the clashing
 * ship again would favour fleets whose first ships leave little room.
 */
export function drawFleet(rules: RuleSet, place: (ship: Ship) => Placement): Fleet {
  for (;;) {
    const placements: Placement[] = [];
    for (const ship of rules.ships) {
      const next = place(ship);
      if (placements.some((earlier) => clashes(rules, earlier, next))) break;
      placements.push(next);
    }
    if (placements.length === rules.ships.length) return unwrap(validateFleet(rules, placements));
  }
}

/** Every legal fleet is equally likely. */
export function randomFleet(rules: RuleSet, random: Random): Fleet {
  return drawFleet(rules, (ship) => pick(placementsOf(ship), random));
}

/** Moves each ship in turn to any place where it fits. Done again and again, it visits all fleets equally often. */
export function reshuffle(rules: RuleSet, fleet: readonly Placement[], random: Random): Placement[] {
  const moved = [...fleet];
  for (const [index, ship] of rules.ships.entries()) {
    const others = moved.toSpliced(index, 1);
    let place = pick(placementsOf(ship), random);
    while (others.some((other) => clashes(rules, other, place))) place = pick(placementsOf(ship), random);
    moved[index] = place;
  }
  return moved;
}
