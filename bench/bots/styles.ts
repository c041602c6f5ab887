import { computerFleet } from "@/engine/computer/place";
import { traitsOn } from "@/engine/habits/traits";
import { pick, type Random } from "@/engine/random";
import { columnOf, largestBoard, rowOf } from "@/engine/rules/cell";
import type { Fleet } from "@/engine/rules/fleet";
import { directionOf, distanceBetween, lengthOf, type Placement } from "@/engine/rules/placement";
import { drawFleet, randomFleet } from "@/engine/rules/random-fleet";
import type { RuleSet } from "@/engine/rules/rule-set";

export type Style = (rules: RuleSet, random: Random) => Fleet;

/** Uniform among the fleets whose every ship passes; a number between 0 and 1 passes that often. */
export function eachShip(passes: (placement: Placement) => boolean | number): Style {
  return (rules, random) =>
    drawFleet(rules, random, (berths) => {
      for (;;) {
        const berth = pick(berths, random);
        if (random() < Number(passes(berth.placement))) return berth;
      }
    });
}

const traits = traitsOn(largestBoard);

/** Uniform among the fleets in which each ship's distance to its nearest neighbour passes. */
function bySpacing(passes: (distance: number) => boolean): Style {
  const nearest = (fleet: Fleet, ship: Placement): number =>
    Math.min(...fleet.filter((other) => other !== ship).map((other) => distanceBetween(ship, other)));
  return (rules, random) => {
    for (;;) {
      const fleet = randomFleet(rules, random);
      if (fleet.every((ship) => passes(nearest(fleet, ship)))) return fleet;
    }
  };
}

export const styles = {
  Uniform: randomFleet,
  "Every ship along the rim": eachShip(traits.alongRim),
  "Every ship touches the rim": eachShip(traits.onRim),
  "Destroyer along the rim": eachShip((ship) => lengthOf(ship) > 2 || traits.alongRim(ship)),
  "No ship touches the rim": eachShip(traits.offRim),
  "No ships touch": bySpacing((distance) => distance > 1),
  "Every ship touches another": bySpacing((distance) => distance === 1),
  "Spread far apart": bySpacing((distance) => distance > 2),
  "40% of cells on the rim, as people": eachShip((ship) => (traits.alongRim(ship) ? 1 : 0.52)),
  "Destroyer in a corner": eachShip((ship) => lengthOf(ship) > 2 || traits.corner(ship)),
  "One cell in from the rim": eachShip(traits.oneIn),
  "All across": eachShip((ship) => directionOf(ship) === "across"),
  "All in the lower half": eachShip((ship) => rowOf(ship.from) >= 5),
  "Huddled at the top left": eachShip(({ to }) => columnOf(to) < 6 && rowOf(to) < 6),
  "The Admiral's own": (rules, random) => computerFleet("admiral", rules, random),
} satisfies Record<string, Style>;
