import type { History } from "@/engine/habits/history";
import { learnHabits } from "@/engine/habits/model";
import type { Random } from "@/engine/random";
import type { Cell } from "@/engine/rules/cell";
import type { Position } from "@/engine/rules/position";
import type { RuleSet } from "@/engine/rules/rule-set";
import { admiralShot } from "./admiral";
import { bosunShot, captainShot, deckhandShot } from "./hunters";
import type { LevelName } from "./levels";
import { nemesisShot } from "./nemesis";

/** A shooter is given a position and nothing else, so it cannot peek. The position must be possible and unfinished. */
export type Shooter = (position: Position, random: Random) => Cell;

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
