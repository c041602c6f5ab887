import { pick, type Random } from "../random";
import { allCells } from "./cell";
import { clashes, type Fleet, validateFleet } from "./fleet";
import type { Berth } from "./lay-out";
import { berthsOf, layOut } from "./lay-out";
import { type Placement, placementsOf } from "./placement";
import { unwrap } from "./result";
import type { RuleSet, Ship } from "./rule-set";

/** One Russian draw in 4,000 is legal, and under one German draw in a million. */
const mostAttempts = 100_000;
const reshuffles = 20;

/**
 * Draws each ship on its own until none clash. A clash throws the whole attempt away: drawing only the clashing
 * ship again would favour fleets whose first ships leave little room. If no attempt fits, `choose` has no say.
 */
export function drawFleet(
  rules: RuleSet,
  random: Random,
  choose: (berths: readonly Berth[], ship: Ship) => Berth,
): Fleet {
  const options = rules.ships.map((ship) => ({ ship, berths: berthsOf([rules, ship]) }));
  const taken = new Uint8Array(allCells.length);
  for (let attempt = 0; attempt < mostAttempts; attempt += 1) {
    const placements: Placement[] = [];
    taken.fill(0);
    for (const { ship, berths } of options) {
      const { placement, cells, claimed } = choose(berths, ship);
      if (cells.some((cell) => taken[cell] === 1)) break;
      for (const cell of claimed) taken[cell] = 1;
      placements.push(placement);
    }
    if (placements.length === rules.ships.length) return unwrap(validateFleet(rules, placements));
  }
  return crowdedFleet(rules, random);
}

/** Laying ships out one after another favours some fleets, and moving them about evens that out. */
export function crowdedFleet(rules: RuleSet, random: Random): Fleet {
  let fleet: Placement[] | undefined;
  while (!fleet) fleet = layOut(rules, random)?.placements;
  for (let round = 0; round < reshuffles; round += 1) fleet = reshuffle(rules, fleet, random);
  return unwrap(validateFleet(rules, fleet));
}

/** Every legal fleet is equally likely, or on a crowded board nearly so. The rules must have room for one. */
export function randomFleet(rules: RuleSet, random: Random): Fleet {
  return drawFleet(rules, random, (berths) => pick(berths, random));
}

/** Moves each ship in turn to any place where it fits. Done again and again, it visits all fleets equally often. */
export function reshuffle(rules: RuleSet, fleet: readonly Placement[], random: Random): Placement[] {
  const moved = [...fleet];
  for (const [index, ship] of rules.ships.entries()) {
    const others = moved.toSpliced(index, 1);
    const places = placementsOf(ship, rules.size);
    let place = pick(places, random);
    while (others.some((other) => clashes(rules, other, place))) place = pick(places, random);
    moved[index] = place;
  }
  return moved;
}
