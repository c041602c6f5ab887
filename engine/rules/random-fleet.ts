import { pick, type Random } from "../random";
import { clashes, type Fleet, validateFleet } from "./fleet";
import { type Placement, placementsOf } from "./placement";
import { unwrap } from "./result";
import type { RuleSet } from "./rule-set";

/**
 * Every legal fleet is equally likely. That is why a clash throws the whole attempt away:
 * drawing only the clashing ship again would favour fleets whose first ships leave little room.
 */
export function randomFleet(rules: RuleSet, random: Random): Fleet {
  const choices = rules.ships.map(placementsOf);
  for (;;) {
    const placements: Placement[] = [];
    for (const places of choices) {
      const next = pick(places, random);
      if (placements.some((earlier) => clashes(rules, earlier, next))) break;
      placements.push(next);
    }
    if (placements.length === choices.length) return unwrap(validateFleet(rules, placements));
  }
}
