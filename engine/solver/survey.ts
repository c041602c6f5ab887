import { indexOfCell } from "../rules/cell";
import type { Position } from "../rules/position";
import { sum } from "../statistics";
import { type Belief, cellChances } from "./belief";
import { cheapestSweep, planHunt } from "./choose-shot";
import { type ByLength, byLength, cellCount, spreadOverCells } from "./lines";
import { solverBelief } from "./solver-shot";

/** A position as the solver sees it. The arrays are by cell, and hold 0 for one that was fired at. */
export type Survey = {
  position: Position;
  belief: Belief;
  chances: Float64Array;
  /** The chance of hitting a ship that has been hit before. */
  wounded: Float64Array;
  /** The chance of a first hit on a ship of each length. */
  fresh: ByLength<Float64Array>;
  /** The same over all lengths, each by what the solver takes it to be worth. */
  searchScores: Float64Array;
  /** How many ships of each length are expected to have no hit on them. */
  unfound: ByLength<number>;
  /** About how many shots it takes to hit each of those once. */
  sweep: number;
};

export function surveyOf(position: Position): Survey {
  const belief = solverBelief(position);
  const wounded = cellChances(belief.wounded);
  for (const { cell } of position.shots) wounded[indexOfCell(cell)] = 0;
  const fresh = byLength((length) => {
    const chances = new Float64Array(cellCount);
    spreadOverCells(chances, belief.fresh[length]!, length, 1);
    return chances;
  });
  const hunt = planHunt(position, belief);
  const { scores } = hunt;
  return {
    position,
    belief,
    chances: cellChances(belief.fresh).map((chance, cell) => Math.min(1, chance + wounded[cell]!)),
    wounded,
    fresh,
    searchScores: scores,
    unfound: belief.fresh.map(sum),
    sweep: hunt.lengths.length > 0 ? cheapestSweep(hunt, scores.indexOf(Math.max(...scores))) : 0,
  };
}

/** The shortest length of which a ship is likely still to be found, boats aside. Null if there is none. */
export function shortestUnfound({ unfound }: Survey): number | null {
  return [2, 3, 4, 5].find((length) => unfound[length]! > 0.3) ?? null;
}
