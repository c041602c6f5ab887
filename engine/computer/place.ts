import { recenciesOf } from "@/engine/habits/history";
import { traitsOn } from "@/engine/habits/traits";
import type { Random } from "@/engine/random";
import type { Cell } from "@/engine/rules/cell";
import { allCells, byBoard, indexOfCell } from "@/engine/rules/cell";
import type { Fleet } from "@/engine/rules/fleet";
import type { Berth } from "@/engine/rules/lay-out";
import { cellsOf, covers, distanceBetween, lengthOf } from "@/engine/rules/placement";
import { crowdedFleet, drawFleet, randomFleet } from "@/engine/rules/random-fleet";
import { legalShare } from "@/engine/rules/room-for-fleet";
import type { RuleSet } from "@/engine/rules/rule-set";
import { placesOn } from "@/engine/solver/lines";
import { mean, sum } from "@/engine/statistics";
import type { LevelName } from "./levels";

/** By a ship's length. Long ships are found early wherever they lie, so they make up for the short ones' leaning outward. */
const fittingRounds = [0, 6, 6, 6, 1, 0];
/** Most games end in a hunt for the destroyer, and a shooter tries the rim last. */
const destroyerOnRim = 1.6;

/**
 * A weight for each of a ship's places, fitted so that it covers all cells about equally often. A uniformly placed ship
 * is over twice as likely in the middle as in a corner, and a good shooter feeds on that.
 */
export function evenCover(length: number, rounds: number, size: number): number[] {
  const cells = (placesOn(size)[length] ?? []).map((place) => cellsOf(place).map(indexOfCell));
  let weights = cells.map(() => 1);
  for (let round = 0; round < rounds; round += 1) {
    const cover = allCells.map(() => 0);
    for (const [place, covered] of cells.entries())
      for (const cell of covered) cover[cell] = (cover[cell] ?? 0) + (weights[place] ?? 0);
    weights = cells.map((covered, place) => (weights[place] ?? 0) / mean(covered.map((cell) => cover[cell] ?? 0)));
  }
  return weights;
}

/** By length, the running totals of the weights of a ship's places. */
const runningTotalsOn = byBoard((size) =>
  placesOn(size).map((places, length) => {
    const weights = evenCover(length, fittingRounds[length] ?? 0, size);
    let total = 0;
    return places.map((place, index) => {
      total += (weights[index] ?? 0) * (length === 2 && traitsOn(size).alongRim(place) ? destroyerOnRim : 1);
      return total;
    });
  }),
);

function chooseEvenly(berths: readonly Berth[], totals: readonly number[], random: Random): Berth {
  const drawn = random() * (totals.at(-1) ?? 0);
  const berth = berths[totals.findIndex((total) => total > drawn)];
  if (!berth) throw new RangeError("A random draw must be below 1.");
  return berth;
}

/** Finishing one ship often finds another that touches it. Never touching would be a habit too, so some such fleets stay. */
const touchingKept = 0.3;
/** On a full board, ships cannot be kept from touching. A classic fleet takes two tries or so. */
const mostTries = 20;
/** With fewer legal draws than this, the board is too full to have any say in where they lie. */
const leastShareToChoose = 1e-4;
/** And with fewer than this, too full for more than one try. */
const leastShareToRetry = 0.05;

function admiralFleet(rules: RuleSet, random: Random): Fleet {
  if (legalShare(rules) < leastShareToChoose) return crowdedFleet(rules, random);
  for (let tries = 1; ; tries += 1) {
    const fleet = drawFleet(rules, random, (berths, { length }) =>
      chooseEvenly(berths, runningTotalsOn(rules.size)[length] ?? [], random),
    );
    const contacts = fleet.flatMap((ship, index) =>
      fleet.slice(0, index).filter((other) => distanceBetween(ship, other) === 1),
    );
    if (random() < touchingKept ** contacts.length || tries === mostTries || legalShare(rules) < leastShareToRetry)
      return fleet;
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
  const tried = Array.from({ length: hunts.length > 0 ? fleetsConsidered : 1 }, () => {
    const fleet = admiralFleet(rules, random);
    return { fleet, shelter: shelterOf(fleet, hunts) };
  });
  return tried.reduce((best, next) => (next.shelter > best.shelter ? next : best)).fleet;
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
