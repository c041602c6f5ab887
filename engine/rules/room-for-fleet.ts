// How much room a fleet has on its board, found by laying it out many times.

import { memoize } from "../memoize";
import { seededRandom } from "../random";
import { mean, sum } from "../statistics";
import { layOut } from "./lay-out";
import type { RuleSet } from "./rule-set";

const tries = 200;
const leastLayouts = 10;

/** More than there are, so that no flood of made-up rules has any of them tried twice. */
const kindsOfFleet = 40_000;

/**
 * Whether the fleet fits in so many ways that a random one is drawn at once. The draws are seeded, so that every server
 * and browser accepts the same rules.
 */
export const hasRoom = memoize(
  kindsOfFleet,
  ({ fleetKind }: RuleSet) => fleetKind,
  (rules) => {
    // Ships that keep apart each take a strip of water along one side and one end, on a board that is one cell larger.
    const margin = rules.mayTouch ? 0 : 1;
    if (sum(rules.ships.map(({ length }) => (length + margin) * (1 + margin))) > (rules.size + margin) ** 2)
      return false;
    const random = seededRandom(1);
    let layouts = 0;
    for (let tried = 0; tried < tries && layouts < leastLayouts; tried += 1) if (layOut(rules, random)) layouts += 1;
    return layouts === leastLayouts;
  },
);

/** About how often ships that are each placed at random do not clash. */
export const legalShare = memoize(
  1000,
  ({ fleetKind }: RuleSet) => fleetKind,
  (rules) => {
    const random = seededRandom(1);
    return mean(Array.from({ length: tries }, () => layOut(rules, random)?.share ?? 0));
  },
);
