import { recenciesOf } from "@/engine/habits/history";
import { traits } from "@/engine/habits/traits";
import type { Random } from "@/engine/random";
import type { Cell } from "@/engine/rules/cell";
import { allCells, indexOfCell } from "@/engine/rules/cell";
import type { Fleet } from "@/engine/rules/fleet";
import { cellsOf, covers, distanceBetween, lengthOf, type Placement, placementsOf } from "@/engine/rules/placement";
import { drawFleet, randomFleet } from "@/engine/rules/random-fleet";
import type { RuleSet, Ship } from "@/engine/rules/rule-set";
import { places } from "@/engine/solver/lines";
import { mean, sum } from "@/engine/statistics";
import type { LevelName } from "./levels";

/** By a ship's length. Long ships are found early wherever they lie, so they make up for the short ones' leaning outward. */
const fittingRounds = [0, 6, 6, 6, 1, 0];
/** Most games end in a hunt for the destroyer, and a shooter tries the rim last. */
const destroyerOnRim = 1.6;
const evenChances = new Map<number, number[]>();

/**
 * A weight for each of a ship's places, fitted so that it covers all cells about equally often. A uniformly placed ship
 * is over twice as likely in the middle as in a corner, and a good shooter feeds on that.
 */
export function evenCover(length: number, rounds: number): number[] {
  const cells = (places[length] ?? []).map((place) => cellsOf(place).map(indexOfCell));
  let weights = cells.map(() => 1);
  for (let round = 0; round < rounds; round += 1) {
    const cover = allCells.map(() => 0);
    for (const [place, covered] of cells.entries())
      for (const cell of covered) cover[cell] = (cover[cell] ?? 0) + (weights[place] ?? 0);
    weights = cells.map((covered, place) => (weights[place] ?? 0) / mean(covered.map((cell) => cover[cell] ?? 0)));
  }
  return weights;
}

function runningTotals({ ship, length }: Ship): number[] {
  const weights = evenCover(length, fittingRounds[length] ?? 0);
  let total = 0;
  return placementsOf({ ship, length }).map((place, index) => {
    total += (weights[index] ?? 0) * (length === 2 && traits.alongRim(place) ? destroyerOnRim : 1);
    return total;
  });
}

function placeEvenly(ship: Ship, random: Random): Placement {
  const totals = evenChances.get(ship.length) ?? runningTotals(ship);
  evenChances.set(ship.length, totals);
  const drawn = random() * (totals.at(-1) ?? 0);
  const place = placementsOf(ship)[totals.findIndex((total) => total > drawn)];
  if (!place) throw new RangeError("A random draw must be below 1.");
  return place;
}

/** Finishing one ship often finds another that touches it. Never touching would be a habit too, so some such fleets stay. */
const touchingKept = 0.3;

function admiralFleet(rules: RuleSet, random: Random): Fleet {
  for (;;) {
    const fleet = drawFleet(rules, (ship) => placeEvenly(ship, random));
    const contacts = fleet.flatMap((ship, index) =>
      fleet.slice(0, index).filter((other) => distanceBetween(ship, other) === 1),
    );
    if (random() < touchingKept ** contacts.length) return fleet;
  }
}

/** Nemesis takes the best of so many fleets. More would make it easy to foretell from one's own habits. */
const fleetsConsidered = 16;
/** Later shots follow from what was hit, more than from habit. */
const earlyShots = 30;

/** How long these hunts would have left each ship alone. Short ships count most, as they decide how long a fleet lasts. */
function shelterOf(fleet: Fleet, hunts: readonly (readonly Cell[])[]): number {
  const firstHits = recenciesOf(hunts).flatMap((recency, index) =>
    fleet.map((ship) => {
      const found = (hunts[index] ?? []).slice(0, earlyShots).findIndex((cell) => covers(ship, cell));
      return (recency * (found < 0 ? earlyShots : found)) / lengthOf(ship);
    }),
  );
  return sum(firstHits);
}

function nemesisFleet(rules: RuleSet, random: Random, hunts: readonly (readonly Cell[])[]): Fleet {
  const fleets = Array.from({ length: hunts.length > 0 ? fleetsConsidered : 1 }, () => admiralFleet(rules, random));
  return fleets.reduce((best, fleet) => (shelterOf(fleet, hunts) > shelterOf(best, hunts) ? fleet : best));
}

/**
 * The Admiral leaves no part of the board much likelier than another, and Nemesis also keeps away from where the
 * opponent fired early in `hunts`, which are oldest first. The other levels place uniformly.
 */
export function computerFleet(
  level: LevelName,
  rules: RuleSet,
  random: Random,
  hunts: readonly (readonly Cell[])[] = [],
): Fleet {
  if (level === "nemesis") return nemesisFleet(rules, random, hunts);
  return level === "admiral" ? admiralFleet(rules, random) : randomFleet(rules, random);
}
