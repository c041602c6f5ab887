import type { Random } from "@/engine/random";
import { allCells, indexOfCell } from "@/engine/rules/cell";
import type { Fleet } from "@/engine/rules/fleet";
import { cellsOf, distanceBetween, type Placement, placementsOf } from "@/engine/rules/placement";
import { drawFleet, randomFleet } from "@/engine/rules/random-fleet";
import type { RuleSet, Ship } from "@/engine/rules/rule-set";
import { liesAlongRim } from "./habits";
import type { LevelName } from "./levels";

/** By a ship's length. Long ships are found early wherever they lie, so they make up for the short ones' leaning outward. */
const fittingRounds = [0, 6, 6, 6, 1, 0];
/** Most games end in a hunt for the destroyer, and a shooter tries the rim last. */
const destroyerOnRim = 1.6;
const evenChances = new Map<number, number[]>();

/**
 * Running totals of a weight for each of a ship's places, fitted so that it covers all cells about equally often.
 * A uniformly placed ship is over twice as likely in the middle as in a corner, and a good shooter feeds on that.
 */
function fitEvenly(places: readonly Placement[], length: number): number[] {
  const cells = places.map((place) => cellsOf(place).map(indexOfCell));
  let weights = places.map(() => 1);
  for (let round = 0; round < (fittingRounds[length] ?? 0); round += 1) {
    const cover = allCells.map((_, cell) =>
      weights.reduce((sum, weight, place) => (cells[place]?.includes(cell) ? sum + weight : sum), 0),
    );
    const meanCover = (place: number[]): number =>
      place.reduce((sum, cell) => sum + (cover[cell] ?? 0), 0) / place.length;
    weights = cells.map((place, index) => (weights[index] ?? 0) / meanCover(place));
  }
  let total = 0;
  return places.map((place, index) => {
    total += (weights[index] ?? 0) * (length === 2 && liesAlongRim(place) ? destroyerOnRim : 1);
    return total;
  });
}

function placeEvenly(ship: Ship, random: Random): Placement {
  const places = placementsOf(ship);
  const totals = evenChances.get(ship.length) ?? fitEvenly(places, ship.length);
  evenChances.set(ship.length, totals);
  const drawn = random() * (totals.at(-1) ?? 0);
  const place = places[totals.findIndex((total) => total > drawn)];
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

/** The Admiral leaves no part of the board much likelier than another. The other levels place uniformly. */
export function computerFleet(level: LevelName, rules: RuleSet, random: Random): Fleet {
  return level === "admiral" ? admiralFleet(rules, random) : randomFleet(rules, random);
}
