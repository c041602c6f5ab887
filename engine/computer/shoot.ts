import type { History } from "@/engine/habits/history";
import { learnHabits } from "@/engine/habits/model";
import type { RuleSet } from "@/engine/rules/rule-set";
import { admiralShot } from "./admiral";
import type { Shooter } from "./choose-move";
import { bosunShot, captainShot, deckhandShot } from "./hunters";
import type { LevelName } from "./levels";
import { nemesisShot } from "./nemesis";

export const shooters: Record<LevelName, Shooter> = {
  deckhand: deckhandShot,
  bosun: bosunShot,
  captain: captainShot,
  admiral: admiralShot,
  nemesis: (position, random) => nemesisShot(position, random, learnHabits(position.rules, [])),
};

/** Only Nemesis makes anything of `history`, the opponent's earlier fleets. */
export function shooterWith(level: LevelName, rules: RuleSet, history: History): Shooter {
  if (level !== "nemesis") return shooters[level];
  const model = learnHabits(rules, history);
  return (position, random) => nemesisShot(position, random, model);
}
