import { levelNames, levels } from "@/engine/bots/levels";
import { sinkFleet } from "@/engine/bots/self-play";
import { type Shooter, shooters } from "@/engine/bots/shoot";
import { pick, type Random } from "@/engine/random";
import { type Signs, signsAlong } from "@/engine/review/signs";
import { randomFleet } from "@/engine/rules/random-fleet";
import type { RuleSet } from "@/engine/rules/rule-set";
import type { Report } from "@/engine/rules/shot";
import { solverShot } from "@/engine/solver/solver-shot";
import { repeat } from "../report";

export const players: [string, Shooter][] = [
  ...levelNames.map((level): [string, Shooter] => [levels[level].title, shooters[level]]),
  ["Solver", solverShot],
];

/** One player's shots until a uniform fleet is sunk. Any two make a game, since neither affects the other. */
export type Hunt = { shots: Report[]; signs: Signs[] };

/** Few people fire at random, and most play between the Bosun and the Captain. */
const field = [
  shooters.deckhand,
  ...[1, 2].flatMap(() => [shooters.bosun, shooters.captain]),
  shooters.admiral,
  solverShot,
];

export function playHunts(rules: RuleSet, count: number, random: Random): Hunt[] {
  return repeat(rules.name, count, () => {
    const shots = sinkFleet(rules, pick(field, random), randomFleet(rules, random), random);
    return { shots, signs: signsAlong({ rules, shots }) };
  });
}
