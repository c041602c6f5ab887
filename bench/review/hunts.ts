import { levelNames, levels } from "@/engine/bots/levels";
import { sinkFleet } from "@/engine/bots/self-play";
import { type Shooter, shooters } from "@/engine/bots/shoot";
import { pick, type Random } from "@/engine/random";
import { type Weights, winChances } from "@/engine/review/forecast";
import { type Signs, signsAlong } from "@/engine/review/signs";
import { randomFleet } from "@/engine/rules/random-fleet";
import type { RuleSet } from "@/engine/rules/rule-set";
import type { BySeat } from "@/engine/rules/seat";
import { type Report, type Shot, shotsBy, turnAfter } from "@/engine/rules/shot";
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

/** The game that two hunts make. Whoever fires its last shot wins. */
function interleave(rules: RuleSet, hunts: BySeat<Hunt>): Shot[] {
  const shots: Shot[] = [];
  for (;;) {
    const seat = turnAfter(rules, shots);
    const [report, ...later] = hunts[seat].shots.slice(shotsBy(seat, shots).length);
    if (report) shots.push({ seat, ...report });
    if (later.length === 0) return shots;
  }
}

/** A game between two of the hunts: each chance that was given to seat 0 before its end, and whether seat 0 won. */
export function forecastGame(
  rules: RuleSet,
  hunts: readonly Hunt[],
  random: Random,
  weights?: Weights,
): { chances: number[]; won: number } {
  const pair = [pick(hunts, random), pick(hunts, random)] as const;
  const shots = interleave(rules, pair);
  return {
    chances: winChances(rules, shots, [pair[0].signs, pair[1].signs], weights).slice(0, -1),
    won: Number(shots.at(-1)?.seat === 0),
  };
}
