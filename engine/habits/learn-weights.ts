// Learns which places a player favours. It starts from even weights, and again and again finds the trait whose count they
// explain worst, and leans towards it or away. It stops when no trait is better explained by a habit than by chance.

import { allCells, columnOf, depthOf, rowOf } from "../rules/cell";
import { cellsOf, covers, lengthOf, type Placement } from "../rules/placement";
import { byLength, newPlaceTable, type PlaceTable, startOf, starts, tabulate } from "../solver/lines";
import { sum } from "../statistics";
import { type History, recencyOf } from "./history";
import { sidesOf, type Trait, traits } from "./traits";

/** `odds` are those of such a habit against none, before any fleet is seen. */
type Candidate = { table: PlaceTable; odds: number };
/** A lean multiplies the weight of each place that has the trait, for ships of these lengths. */
type Lean = { table: PlaceTable; lengths: readonly number[]; factor: number; evidence: number };

const mostLeans = 8;
/** The leans that a habit may have, all equally likely beforehand. */
const factors = [1, 2, 3, 4, 5, 6, 7, 8].flatMap((power) => [3 ** power, 3 ** -power]);
/** A habit of one ship alone is this much less likely than one of the whole fleet. */
const oneLengthOdds = 0.2;

function within(reach: number, column: number, row: number): Trait {
  return (placement) =>
    cellsOf(placement).some(
      (cell) => Math.max(Math.abs(columnOf(cell) - column), Math.abs(rowOf(cell) - row)) <= reach,
    );
}

function listCandidates(): Candidate[] {
  const having = (odds: number, list: readonly Trait[]): Candidate[] =>
    list.map((trait) => ({ table: tabulate(trait), odds }));
  const eachCell = allCells.map((cell) => [columnOf(cell), rowOf(cell)] as const);
  const patches = eachCell.filter((place) => place.every((line) => line % 3 === 0));
  return [
    ...having(0.1, Object.values(traits)),
    ...having(0.03, [
      ...[3, 4, 6, 7, 8].flatMap((lines) => Object.values(sidesOf(lines))),
      ...[2, 3].map(
        (depth): Trait =>
          (placement) =>
            cellsOf(placement).some((cell) => depthOf(cell) >= depth),
      ),
      ({ from, to }) => depthOf(from) >= 2 && depthOf(to) >= 2,
    ]),
    ...having(
      0.01,
      patches.map(([column, row]) => within(1, column, row)),
    ),
    ...having(
      0.002,
      allCells.map(
        (cell): Trait =>
          (placement) =>
            covers(placement, cell),
      ),
    ),
  ];
}

let listed: Candidate[] | undefined;

/** A ship that never moves. Only places that were used can be one. */
function placeCandidates(history: History): Candidate[] {
  const used = new Map(history.flat().map((ship) => [`${ship.from}-${ship.to}`, ship]));
  const isUsedAgain = ({ from, to }: Placement): boolean =>
    history.flat().filter((ship) => ship.from === from && ship.to === to).length > 1;
  return [...used.values()].filter(isUsedAgain).map((ship) => {
    const table = newPlaceTable();
    table[lengthOf(ship)]?.fill(1, startOf(ship), startOf(ship) + 1);
    return { table, odds: 0.002 };
  });
}

function overlap(one: PlaceTable, other: PlaceTable, length: number): number {
  const [first = [], second = []] = [one[length], other[length]];
  let total = 0;
  for (const start of starts[length] ?? []) total += (first[start] ?? 0) * (second[start] ?? 0);
  return total;
}

/** Of one length's ships: how many were seen, how many of those had the trait, and the chance of it by the weights so far. */
type Count = { ships: number; found: number; chance: number };

/** `evidence` is the log of the odds that there is such a habit, and `factor` the lean that the counts point to. */
function judge(counts: readonly Count[], odds: number): Pick<Lean, "factor" | "evidence"> {
  const logs = factors.map((factor) =>
    sum(counts.map(({ ships, found, chance }) => found * Math.log(factor) - ships * Math.log1p(chance * (factor - 1)))),
  );
  const most = Math.max(...logs);
  const shares = logs.map((log) => Math.exp(log - most));
  return {
    evidence: Math.log((odds * sum(shares)) / factors.length) + most,
    factor: Math.exp(sum(shares.map((share, index) => share * Math.log(factors[index] ?? 1))) / sum(shares)),
  };
}

/** Null if the fleets show no habit. */
export function learnWeights(history: History): PlaceTable | null {
  const seen = newPlaceTable();
  for (const [index, fleet] of history.entries()) {
    for (const ship of fleet) {
      const byStart = seen[lengthOf(ship)] ?? [];
      byStart[startOf(ship)] = (byStart[startOf(ship)] ?? 0) + recencyOf(history.length - 1 - index);
    }
  }
  const lengths = [...new Set(history.flat().map(lengthOf))];
  const ships = seen.map(sum);
  listed ??= listCandidates();
  const candidates = [...listed, ...placeCandidates(history)];
  const weights = tabulate(() => 1);

  function leansFor({ table, odds }: Candidate, totals: readonly number[]): Lean[] {
    const counts = byLength((length) => ({
      ships: ships[length] ?? 0,
      found: overlap(table, seen, length),
      chance: overlap(table, weights, length) / (totals[length] || 1),
    }));
    return [lengths, ...lengths.map((length) => [length])].map((some) => ({
      table,
      lengths: some,
      ...judge(
        some.flatMap((length) => counts[length] ?? []),
        some === lengths ? odds : odds * oneLengthOdds,
      ),
    }));
  }

  for (let round = 0; round < mostLeans; round += 1) {
    const totals = weights.map(sum);
    const best = candidates
      .flatMap((candidate) => leansFor(candidate, totals))
      .reduce((one, other) => (other.evidence > one.evidence ? other : one));
    if (best.evidence <= 0) return round === 0 ? null : weights;
    for (const length of best.lengths) {
      const byStart = weights[length];
      byStart?.set(byStart.map((weight, start) => (best.table[length]?.[start] ? weight * best.factor : weight)));
    }
  }
  return weights;
}
