// What the network for costs is told about a cell. Each measure is scaled to lie near 0 to 1.
// The weights belong to this list, so any change here needs a new fit.

import { allCells, cellBeside, indexOfCell } from "../rules/cell";
import { openHits } from "../rules/position";
import { clearances } from "../solver/clearing";
import { diagonalsOf } from "../solver/diagonals";
import { type Survey, shortestUnfound } from "../solver/survey";
import { clamp, sum } from "../statistics";
import { openWater } from "./position-measures";

/** By cell, the cells of the board that are so many steps away along one axis, and so many along the other. */
function ring(far: number, near: number): number[][] {
  const steps = [-2, -1, 0, 1, 2];
  const offsets = steps
    .flatMap((right) => steps.map((down) => ({ right, down, sizes: [Math.abs(right), Math.abs(down)] })))
    .filter(({ sizes }) => Math.max(...sizes) === far && Math.min(...sizes) === near);
  return allCells.map((cell) =>
    offsets.flatMap(({ right, down }) => cellBeside(cell, right, down) ?? []).map(indexOfCell),
  );
}

const rings = [ring(1, 0), ring(1, 1), ring(2, 0), ring(2, 1)];

/** For each ring: by cell, a quarter of the sum of the values in it. */
function ringSums(values: Float64Array): Float64Array[] {
  return rings.map((byCell) => {
    const sums = new Float64Array(values.length);
    for (let cell = 0; cell < sums.length; cell += 1) {
      let total = 0;
      for (const other of byCell[cell] ?? []) total += values[other] ?? 0;
      sums[cell] = total / 4;
    }
    return sums;
  });
}

function sharesOfBest(values: Float64Array = new Float64Array()): Float64Array {
  const best = values.reduce((most, value) => Math.max(most, value), 0);
  return values.map((value) => (best > 0 ? value / best : 0));
}

export function cellMeasures(survey: Survey): (cell: number) => number[] {
  const { position, chances, wounded, fresh, searchScores, unfound, sweep } = survey;
  const shortest = shortestUnfound(survey) ?? 1;
  const longest = unfound.findLastIndex((ships) => ships > 0.3);
  const { fewest, leads } = diagonalsOf(survey);
  const water = openWater(survey);
  const searchShares = sharesOfBest(searchScores);
  const mayHideShortest = sharesOfBest(fresh[shortest]).map(Math.ceil);
  const cleared = clearances(survey, shortest);

  const ofPosition = [
    1,
    Number(openHits(position).length > 0),
    Math.max(...wounded),
    Math.min(1.5, Math.max(...searchScores)),
    sum(searchShares) / (water + 1),
    sweep / 30,
    sum(unfound) / 5,
    Math.min(1, unfound[1] ?? 0),
    Math.min(1, unfound[2] ?? 0),
    shortest / 4,
    longest / 5,
    fewest / 40,
    water / 60,
  ];
  const byCell = [
    chances,
    sharesOfBest(chances).map(Math.sqrt),
    sharesOfBest(wounded),
    wounded.map(Math.sqrt),
    searchShares,
    searchShares.map(Math.sqrt),
    ...[shortest, longest, 1].map((length) => sharesOfBest(fresh[length])),
    cleared.map((cells) => cells - 1),
    sharesOfBest(cleared),
    leads.map((lead) => clamp(lead / 3, -1, 1)),
    leads.map((lead) => clamp(lead / 12, -1, 1)),
    ...ringSums(searchShares),
    ...ringSums(mayHideShortest),
  ];
  return (cell) => {
    const measures = ofPosition.slice();
    for (const values of byCell) measures.push(values[cell] ?? 0);
    return measures;
  };
}
