// Tries a fleet out, by having the Admiral hunt it many times.

import { outlineOf } from "@/engine/habits/history";
import { seededRandom } from "@/engine/random";
import { huntsInATrial } from "@/engine/review/findings";
import type { Cell } from "@/engine/rules/cell";
import type { Placement } from "@/engine/rules/placement";
import type { RuleSet } from "@/engine/rules/rule-set";
import { admiralShot } from "./admiral";
import { sinkFleet } from "./self-play";

/** Each hunt's cells, as it is played. Everyone who tries this fleet sees the same hunts. */
export function* trialOf(rules: RuleSet, fleet: readonly Placement[]): Generator<Cell[]> {
  const random = seededRandom([...outlineOf(fleet)].reduce((seed, digit) => (31 * seed + digit.charCodeAt(0)) | 0, 0));
  for (let hunt = 0; hunt < huntsInATrial; hunt += 1)
    yield sinkFleet(rules, admiralShot, fleet, random).map(({ cell }) => cell);
}
