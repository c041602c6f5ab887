// Searches for the fleet that a shooter is slowest to sink, as someone would who wanted to farm it.

import type { Shooter } from "@/engine/computer/choose-move";
import { sinkFleet } from "@/engine/computer/self-play";
import { pick, type Random } from "@/engine/random";
import { cellBeside, largestBoard, sides } from "@/engine/rules/cell";
import { type Fleet, validateFleet } from "@/engine/rules/fleet";
import { directionOf, layShip, lengthOf, type Placement, placementsOf } from "@/engine/rules/placement";
import type { RuleSet } from "@/engine/rules/rule-set";
import { mean } from "@/engine/statistics";
import { repeat } from "../report";

type Candidate = { fleet: Fleet; shots: number[] };

/** Each generation is a race: so many candidates play so many games each, and the hardest go on to the next heat. */
const heats = [
  { candidates: 48, games: 6 },
  { candidates: 16, games: 14 },
  { candidates: 6, games: 40 },
];
const parents = 4;

/** Moves one ship by a cell, or to anywhere. */
function mutate(rules: RuleSet, fleet: Fleet, random: Random): Fleet {
  for (;;) {
    const moved = pick(fleet, random);
    const ship = rules.ships.find((one) => one.ship === moved.ship) ?? { ship: moved.ship, length: lengthOf(moved) };
    const [right, down] = pick(sides, random);
    const from = cellBeside(moved.from, right, down);
    const place: Placement | null =
      random() < 0.4
        ? from && layShip(ship, from, directionOf(moved), largestBoard)
        : pick(placementsOf(ship, largestBoard), random);
    const mutant = place && validateFleet(rules, [...fleet.filter((other) => other !== moved), place]);
    if (mutant?.ok) return mutant.value;
  }
}

/** The hardest fleets that it found, hardest first. Their means here are flattered by the choosing, so play them afresh. */
export function searchWorstFleets(
  rules: RuleSet,
  shooter: Shooter,
  { starts, generations, random }: { starts: readonly Fleet[]; generations: number; random: Random },
): Fleet[] {
  function race(entered: Candidate[]): Candidate[] {
    let field = entered;
    for (const { candidates, games } of heats) {
      field = field.slice(0, candidates);
      for (const { fleet, shots } of field)
        for (let game = 0; game < games; game += 1) shots.push(sinkFleet(rules, shooter, fleet, random).length);
      field.sort((one, other) => mean(other.shots) - mean(one.shots));
    }
    return field.slice(0, parents);
  }

  let hardest = race(starts.map((fleet) => ({ fleet, shots: [] })));
  repeat("worst fleet", generations, () => {
    const mutants = Array.from({ length: (heats[0]?.candidates ?? 0) - parents }, () => ({
      fleet: mutate(rules, pick(hardest, random).fleet, random),
      shots: [],
    }));
    hardest = race([...hardest, ...mutants]);
  });
  return hardest.map(({ fleet }) => fleet);
}
