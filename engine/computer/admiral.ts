import { allAcross, allDown, anywhere, crowdedSides, suspecting } from "@/engine/habits/suspicions";
import { type Trait, traitsOn } from "@/engine/habits/traits";
import type { Random } from "@/engine/random";
import { type Cell, cellAtIndex } from "@/engine/rules/cell";
import { lengthOf, type Placement } from "@/engine/rules/placement";
import type { Position } from "@/engine/rules/position";
import type { Belief } from "@/engine/solver/belief";
import { rankShots } from "@/engine/solver/choose-shot";
import { orEstimated } from "@/engine/solver/estimate";
import { mixedBelief } from "@/engine/solver/mixture";
import { oncePerMove } from "./choose-move";
import { evenOut } from "./even-search";

/**
 * It does not expect the shortest ship to keep to the habit of the others. A shooter who did would be led astray, every
 * time, by four ships in a pattern and a destroyer outside it.
 */
const hypothesesFor = suspecting(({ ships, size }) => {
  const traits = traitsOn(size);
  const shortest = ships.at(-1)?.length;
  const keeping =
    (trait: Trait, exception = 1) =>
    (placement: Placement): number =>
      trait(placement) ? 1 : lengthOf(placement) === shortest ? exception : 0;
  return [
    { prior: 0.83, weight: anywhere },
    { prior: 0.025, weight: keeping(traits.alongRim, 0.55) },
    { prior: 0.045, weight: keeping(traits.onRim) },
    ...[traits.offRim, allAcross, allDown].map((trait) => ({ prior: 0.02, weight: keeping(trait) })),
    ...crowdedSides(size).map((trait) => ({ prior: 0.01, weight: keeping(trait) })),
  ];
});

/** How far chance may move a cell's score. A shooter with none could be beaten by the same fleet again and again. */
export type Doubt = { opening: number; later: number };

export const openingShots = 3;

export function shotBy(position: Position, belief: Belief, doubt: Doubt, random: Random): Cell {
  const spread = position.shots.length + (position.aimed?.length ?? 0) < openingShots ? doubt.opening : doubt.later;
  const [best] = rankShots(position, belief, () => 1 + spread * random());
  if (best === undefined) throw new RangeError("No fleet agrees with these shots.");
  return cellAtIndex(best);
}

/** Bayes over the ways that people place ships, from the shots of this game alone. */
export function admiralShot(position: Position, random: Random): Cell {
  const hypotheses = hypothesesFor(position.rules);
  const belief = oncePerMove(position, () => orEstimated(position, () => mixedBelief(position, hypotheses)));
  return shotBy(position, evenOut(position, belief, openingShots), { opening: 1.5, later: 0.07 }, random);
}
