import type { Random } from "@/engine/random";
import { type Cell, cellAtIndex } from "@/engine/rules/cell";
import type { Position } from "@/engine/rules/position";
import type { RuleSet } from "@/engine/rules/rule-set";
import { type Belief, blend } from "@/engine/solver/belief";
import { rankShots } from "@/engine/solver/choose-shot";
import { type Habit, roughBelief } from "@/engine/solver/rough";
import { suspicions } from "./habits";

/** `scale` turns the weight of the fleets that fit a position into prior times likelihood. */
type Hypothesis = { habit: Habit; scale: number };

const hypothesesByRules = new Map<RuleSet, Hypothesis[]>();

function hypothesesFor(rules: RuleSet): Hypothesis[] {
  const hypotheses =
    hypothesesByRules.get(rules) ??
    suspicions
      .filter(({ keepsApart }) => rules.mayTouch || !keepsApart)
      .map(({ prior, weights, keepsApart }) => {
        const habit = { weights, mayTouch: rules.mayTouch && !keepsApart };
        return { habit, scale: prior / roughBelief({ rules, shots: [] }, habit).total };
      });
  hypothesesByRules.set(rules, hypotheses);
  return hypotheses;
}

/** Bayes over the ways that people place ships, from the shots of this game alone. */
function admiralBelief(position: Position): Belief {
  return blend(
    hypothesesFor(position.rules).map(({ habit, scale }) => {
      const belief = roughBelief(position, habit);
      return { belief, share: belief.total * scale };
    }),
  );
}

/** How far chance may move a cell's score. A shooter with none could be beaten by the same fleet again and again. */
const doubt = { opening: 0.5, later: 0.05, openingShots: 3 };

export function admiralShot(position: Position, random: Random): Cell {
  const spread = position.shots.length < doubt.openingShots ? doubt.opening : doubt.later;
  const [best] = rankShots(position, admiralBelief(position), () => 1 + spread * random());
  if (best === undefined) throw new RangeError("No fleet agrees with these shots.");
  return cellAtIndex(best);
}
