// The ledger of one player's hunt, in shots:
//
//     shots + left = par + aim − luck

import type { RuleSet } from "../rules/rule-set";
import { sum } from "../statistics";
import { modelFor } from "./model";
import { meanMisses, type Outlook } from "./outlook";

/** A shot as its player could know it: nothing here depends on its result. */
export type Choice = { chance: number; aimCost: number };

export function isSureHit({ chance }: Pick<Choice, "chance">): boolean {
  return chance > 1 - 1e-9;
}

/** `outlooks` has one for before each shot, and one for after the last. */
export type WeighedHunt = { choices: readonly Choice[]; outlooks: readonly Outlook[] };

export type Ledger = {
  shots: number;
  /** How many more the solver would need, on average, from where the hunt stopped. */
  left: number;
  /** The solver's mean against uniform fleets. */
  par: number;
  /** How many shots longer the player's choices made the hunt, on average. */
  aim: number;
  /** How many shots shorter the hunt was than those choices deserved. */
  luck: number;
};

function shotsLeft(outlook: Outlook | undefined): number {
  if (!outlook) throw new RangeError("A hunt needs one more outlook than it has shots.");
  return outlook.hits + meanMisses(outlook);
}

export function ledgerOf(rules: RuleSet, { choices, outlooks }: WeighedHunt): Ledger {
  const { par } = modelFor(rules);
  const shots = choices.length;
  const left = shots === 0 ? par : shotsLeft(outlooks[shots]);
  const aim = sum(choices.map(({ aimCost }) => aimCost));
  return { shots, left, par, aim, luck: par + aim - shots - left };
}

/** Each shot's part of the luck: how much nearer the end its result came than its choice deserved. */
export function luckOfShots({ choices, outlooks }: WeighedHunt): number[] {
  return choices.map(({ aimCost }, index) => shotsLeft(outlooks[index]) - 1 + aimCost - shotsLeft(outlooks[index + 1]));
}
