// Learns which places a player favours. It starts from even weights, and again and again finds the trait whose count they
// explain worst, and leans towards it or away. It stops when no trait is better explained by a habit than by chance.

import { byBoard, cellsOn, columnOf, depthOf, rowOf } from "../rules/cell";
import { cellsOf, covers, lengthOf, type Placement } from "../rules/placement";
import type { ByLength } from "../solver/lines";
import { byLength, newPlaceTable, type PlaceTable, placesOn, startOf } from "../solver/lines";
import { evenWeightsOn } from "../solver/rough";
import { sum } from "../statistics";
import { type History, recenciesOf } from "./history";
import { sidesOf, type Trait, traitsOn } from "./traits";

/** By length, the starts of the places that have a trait. `odds` are those of such a habit against none, before any fleet is seen. */
type Candidate = { having: ByLength<readonly number[]>; odds: number };
/** A lean multiplies the weight of each place that has the trait, for ships of these lengths. */
type Lean = Pick<Candidate, "having"> & { lengths: readonly number[]; factor: number; evidence: number };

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

const candidatesOn = byBoard((size): Candidate[] => {
  const cells = cellsOn(size);
  const withOdds = (odds: number, list: readonly Trait[]): Candidate[] =>
    list.map((trait) => ({ having: placesOn(size).map((all) => all.filter(trait).map(startOf)), odds }));
  const eachCell = cells.map((cell) => [columnOf(cell), rowOf(cell)] as const);
  const patches = eachCell.filter((place) => place.every((line) => line % 3 === 0));
  return [
    ...withOdds(0.1, Object.values(traitsOn(size))),
    ...withOdds(0.03, [
      ...[3, 4, 6, 7, 8].flatMap((tenths) => Object.values(sidesOf(Math.round((tenths * size) / 10), size))),
      ...[2, 3].map(
        (depth): Trait =>
          (placement) =>
            cellsOf(placement).some((cell) => depthOf(cell, size) >= depth),
      ),
      ({ from, to }) => depthOf(from, size) >= 2 && depthOf(to, size) >= 2,
    ]),
    ...withOdds(
      0.01,
      patches.map(([column, row]) => within(1, column, row)),
    ),
    ...withOdds(
      0.002,
      cells.map(
        (cell): Trait =>
          (placement) =>
            covers(placement, cell),
      ),
    ),
  ];
});

/** A ship that never moves. Only a place that was used twice can be one. */
function placeCandidates(history: History): Candidate[] {
  const uses = new Map<string, Placement[]>();
  for (const ship of history.flat()) uses.set(ship.from + ship.to, [...(uses.get(ship.from + ship.to) ?? []), ship]);
  return [...uses.values()].flatMap(([, ship]) =>
    ship ? { having: byLength((length) => (length === lengthOf(ship) ? [startOf(ship)] : [])), odds: 0.002 } : [],
  );
}

function totalAt(byStart: Float64Array | undefined, starts: readonly number[] = []): number {
  let total = 0;
  for (const start of starts) total += byStart?.[start] ?? 0;
  return total;
}

/** Of one length's ships: how many were seen, how many of those had the trait, and the chance of it by the weights so far. */
type Count = { ships: number; found: number; chance: number };

/** The log of how much likelier the best of all leans makes this count. No evidence can be more. */
function mostGain({ ships, found, chance }: Count): number {
  const part = (count: number, share: number): number => (count > 1e-9 ? count * Math.log(count / ships / share) : 0);
  return part(found, chance) + part(ships - found, Math.max(1 - chance, Number.MIN_VALUE));
}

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
export function learnWeights(history: History, size: number): PlaceTable | null {
  const seen = newPlaceTable();
  for (const [index, recency] of recenciesOf(history).entries()) {
    for (const ship of history[index] ?? []) {
      const byStart = seen[lengthOf(ship)] ?? [];
      byStart[startOf(ship)] = (byStart[startOf(ship)] ?? 0) + recency;
    }
  }
  const lengths = [...new Set(history.flat().map(lengthOf))];
  const ships = seen.map(sum);
  const candidates = [...candidatesOn(size), ...placeCandidates(history)];
  const weights = newPlaceTable();
  for (const [length, byStart] of weights.entries()) byStart.set(evenWeightsOn(size)[length] ?? []);

  const scopes = [lengths, ...lengths.map((length) => [length])];

  function bestLean(): Lean | null {
    const totals = weights.map(sum);
    let best: Lean | null = null;
    for (const { having, odds: wholeFleetOdds } of candidates) {
      const counts = byLength((length) => ({
        ships: ships[length] ?? 0,
        found: totalAt(seen[length], having[length]),
        chance: totalAt(weights[length], having[length]) / (totals[length] || 1),
      }));
      const gains = counts.map(mostGain);
      for (const scope of scopes) {
        const odds = scope === lengths ? wholeFleetOdds : wholeFleetOdds * oneLengthOdds;
        const toBeat: number = best?.evidence ?? 0;
        if (scope.reduce((gain, length) => gain + (gains[length] ?? 0), Math.log(odds)) <= toBeat) continue;
        const judged = judge(
          scope.flatMap((length) => counts[length] ?? []),
          odds,
        );
        if (judged.evidence > toBeat) best = { having, lengths: scope, ...judged };
      }
    }
    return best;
  }

  for (let round = 0; round < mostLeans; round += 1) {
    const lean = bestLean();
    if (!lean) return round === 0 ? null : weights;
    for (const length of lean.lengths) {
      const byStart = weights[length] ?? [];
      for (const start of lean.having[length] ?? []) byStart[start] = (byStart[start] ?? 0) * lean.factor;
    }
  }
  return weights;
}
