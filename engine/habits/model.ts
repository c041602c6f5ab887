import type { Position } from "../rules/position";
import { legalShare } from "../rules/room-for-fleet";
import type { RuleSet } from "../rules/rule-set";
import { nameOfRules, rulesNamed, settingsOf } from "../rules/rule-set";
import { type Belief, blend } from "../solver/belief";
import type { PlaceTable } from "../solver/lines";
import { type Hypothesis, mixedBelief, styleOf } from "../solver/mixture";
import { evenWeightsOn, weightOf } from "../solver/rough";
import { sum } from "../statistics";
import { gapsIn } from "./claims";
import { type History, recenciesOf, rememberedMatches } from "./history";
import { learnWeights } from "./learn-weights";
import { beliefInRepeats, type Repeat, repeatsToExpect } from "./repeats";

/** Plain data. The priors of `styles` and `repeats` add up to 1 with `unknown`, the chance that the past is no guide. */
export type HabitModel = { styles: Hypothesis[]; repeats: Repeat[]; unknown: number };

/** People change, so it also learns from the latest matches alone. */
const spans = [
  { matches: rememberedMatches, prior: 0.65 },
  { matches: 8, prior: 0.2 },
  { matches: 3, prior: 0.15 },
];
/** Each span counts by how well it would have foretold so many of the latest fleets. */
const testedFleets = 2;
/** With less, a player who turns their habit on its head would last over 50 shots. */
const leastUnknown = 0.3;
/** The share of random fleets in which no ships touch. The classic one is counted, and the others estimated. */
function apartByChanceUnder(rules: RuleSet): number {
  if (rules.fleetKind === "classic") return 0.064;
  const apart = rulesNamed(nameOfRules({ ...settingsOf(rules.name), mayTouch: false }));
  return Math.min(1, legalShare(apart) / legalShare(rules));
}

/** The share of a player's fleets that are kept apart on purpose. The first such fleet is put down to chance. */
function apartShare(rules: RuleSet, history: History): number {
  if (!rules.mayTouch) return 0;
  const [weights, apartByChance] = [recenciesOf(history), apartByChanceUnder(rules)];
  const apart = sum(weights.filter((_, index) => Math.min(...gapsIn(history[index] ?? [])) > 1));
  return Math.max(
    0,
    (apart - 1 - apartByChance * sum(weights)) / Math.max(1, (1 - apartByChance) * sum(weights) - 0.8),
  );
}

function likelihoodOf(rules: RuleSet, weights: PlaceTable, fleets: History): number {
  const { total } = styleOf(rules, { weights, mayTouch: rules.mayTouch });
  return fleets.reduce((chance, fleet) => (total > 0 ? (chance * weightOf(fleet, weights)) / total : 0), 1);
}

function spanShares(rules: RuleSet, history: History): { matches: number; share: number }[] {
  const [before, latest] = [history.slice(0, -testedFleets), history.slice(-testedFleets)];
  const tested = spans.map(({ matches, prior }) => ({
    matches,
    weight:
      prior *
      likelihoodOf(rules, learnWeights(before.slice(-matches), rules.size) ?? evenWeightsOn(rules.size), latest),
  }));
  const most = Math.max(...tested.map(({ weight }) => weight));
  // Each span that is kept makes every shot slower, so those that would hardly count are dropped.
  const kept = tested.filter(({ weight }) => weight > 0 && weight > most / 20);
  const total = sum(kept.map(({ weight }) => weight));
  return kept.map(({ matches, weight }) => ({ matches, share: weight / total }));
}

export function learnHabits(rules: RuleSet, earlier: History): HabitModel {
  const history = earlier.slice(-rememberedMatches);
  const unknown = Math.max(leastUnknown, 1 / (1 + history.length));
  if (history.length === 0) return { styles: [], repeats: [], unknown };
  const repeats = repeatsToExpect(history, rules.size, 1 - unknown);
  const rest = 1 - unknown - sum(repeats.map(({ prior }) => prior));

  const shares = new Map<PlaceTable, number>();
  for (const { matches, share } of spanShares(rules, history)) {
    const weights = learnWeights(history.slice(-matches), rules.size) ?? evenWeightsOn(rules.size);
    shares.set(weights, share + (shares.get(weights) ?? 0));
  }
  const apart = apartShare(rules, history);
  const styles = [...shares].flatMap(([weights, share]) => {
    return [
      { mayTouch: rules.mayTouch, prior: rest * share * (1 - apart) },
      { mayTouch: false, prior: rest * share * apart },
    ]
      .filter(({ prior }) => prior > 0)
      .map(({ mayTouch, prior }) => ({ prior, style: styleOf(rules, { weights, mayTouch }) }));
  });
  return { styles, repeats, unknown };
}

/** Bayes over the model, from this game's shots. `otherwise` is what to suspect where the past is no guide. */
export function habitBelief(position: Position, model: HabitModel, otherwise: readonly Hypothesis[]): Belief {
  const fallbacks = otherwise.map(({ style, prior }) => ({ style, prior: prior * model.unknown }));
  const beliefs = [mixedBelief(position, [...model.styles, ...fallbacks]), beliefInRepeats(position, model.repeats)];
  return blend(beliefs.map((belief) => ({ belief, share: belief.total })));
}
