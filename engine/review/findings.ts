// What a trial shows of a fleet: how long it lasts, and why.

import { traitsOn } from "../habits/traits";
import { hasPar } from "../ledger/has-par";
import type { Cell } from "../rules/cell";
import { cellsOf, covers, distanceBetween, type Placement } from "../rules/placement";
import type { RuleSet } from "../rules/rule-set";
import { mean, standardError } from "../statistics";

/** Their mean is then within about a shot of the true one. */
export const huntsInATrial = 40;

/** The Admiral's mean against fleets placed at random, from `npm run bench:bots -- farming rules`. */
export function usualShots(rules: RuleSet): number | null {
  if (!hasPar(rules)) return null;
  return rules.mayTouch ? 45.6 : 55.6;
}

/** Those that the Admiral looks for. */
const patterns = ["alongRim", "onRim", "offRim", "across", "down", "top", "bottom", "left", "right"] as const;

/** `shot` is the mean number of the shot that first hit it. */
type Found = { ship: Placement; shot: number };

export type Findings = {
  shots: number;
  /** Against a random fleet. It is `usual` unless the trial can tell them apart, and `unknown` where there is no par. */
  standing: "harder" | "easier" | "usual" | "unknown";
  first: Found;
  last: Found;
  /** Of ships that touch, the two that were most often hit while the other was still damaged, and in how many hunts. */
  together: { ships: [Placement, Placement]; hunts: number } | null;
  /** What all the ships have in common, if that made the fleet easier. */
  pattern: (typeof patterns)[number] | null;
};

function foundTogether(one: Placement, other: Placement, hunt: readonly Cell[]): boolean {
  const [first = [], second = []] = [one, other].map((ship) => cellsOf(ship).map((cell) => hunt.indexOf(cell)));
  return Math.min(...first) < Math.max(...second) && Math.min(...second) < Math.max(...first);
}

function standingOf(lengths: readonly number[], usual: number | null): Findings["standing"] {
  if (usual === null) return "unknown";
  const lead = mean(lengths) - usual;
  return Math.abs(lead) < Math.max(2, 2 * standardError(lengths)) ? "usual" : lead > 0 ? "harder" : "easier";
}

export function findingsOf(rules: RuleSet, fleet: readonly Placement[], hunts: readonly (readonly Cell[])[]): Findings {
  const lengths = hunts.map(({ length }) => length);
  const standing = standingOf(lengths, usualShots(rules));
  const found = fleet.map((ship) => ({
    ship,
    shot: mean(hunts.map((hunt) => 1 + hunt.findIndex((cell) => covers(ship, cell)))),
  }));
  const [together] = fleet
    .flatMap((one, index) => fleet.slice(index + 1).map((other): [Placement, Placement] => [one, other]))
    .filter((ships) => distanceBetween(...ships) === 1)
    .map((ships) => ({ ships, hunts: hunts.filter((hunt) => foundTogether(...ships, hunt)).length }))
    .sort((one, other) => other.hunts - one.hunts);
  return {
    shots: mean(lengths),
    standing,
    first: found.reduce((one, other) => (other.shot < one.shot ? other : one)),
    last: found.reduce((one, other) => (other.shot > one.shot ? other : one)),
    together: together && together.hunts >= hunts.length / 5 ? together : null,
    pattern: (standing === "easier" && patterns.find((name) => fleet.every(traitsOn(rules.size)[name]))) || null,
  };
}
