// The players that the model is fitted to. None of those in ../styles.ts is among them.

import type { Shooter } from "@/engine/computer/choose-move";
import { shooters } from "@/engine/computer/shoot";
import { pick, type Random } from "@/engine/random";
import { allCells, columnOf, depthOf, indexOfCell, largestBoard, rowOf } from "@/engine/rules/cell";
import { solverShot } from "@/engine/solver/solver-shot";
import { surveyOf } from "@/engine/solver/survey";
import { bestCell, unfired } from "../choosing";

/** Each hunt gets a player of their own, who weighs these things in their own way. */
function drawnPlayer(random: Random): Shooter {
  const sometimes = (chance: number, size: number): number => (random() < chance ? size * random() : 0);
  const isOrderly = random() < 0.5;
  const careForOdds = isOrderly ? sometimes(0.3, 0.5) : 8 * random() ** 2;
  const careForHits = random() < 0.15 ? -careForOdds * 2 * random() : isOrderly ? 100 : 10 * random();
  const careForRoom = random() < 0.7 ? 40 : 0;
  const whim = isOrderly ? 0.3 * random() ** 2 : 1;
  // A pattern such as a checkerboard: the cells fall into sets, which are fired at in a drawn order.
  const sets = Array.from({ length: pick([2, 2, 2, 3, 3, 4, 4, 5, 6], random) }, () => random());
  const [forPattern, slant] = [sometimes(0.6, 20), pick([1, 1, 1, 2, 3, 9], random)];
  const forRim = sometimes(0.3, 2) - sometimes(0.3, 1);
  const [forTop, forLeft, forNearby] = [sometimes(0.3, 1.5), sometimes(0.3, 1.5), sometimes(0.2, 1.5)];
  return (position) => {
    const { chances, wounded } = surveyOf(position);
    const last = position.shots.at(-1)?.cell ?? "E5";
    return bestCell(unfired(position), (cell) => {
      const [index, column, row] = [indexOfCell(cell), columnOf(cell), rowOf(cell)];
      const chance = chances[index] ?? 0;
      return (
        careForOdds * Math.log(chance + 0.01) +
        careForHits * 2 * (wounded[index] ?? 0) +
        careForRoom * Number(chance > 0) +
        forPattern * (sets[(column + slant * row) % sets.length] ?? 0) -
        forRim * depthOf(cell, largestBoard) -
        forTop * row -
        forLeft * column -
        forNearby * Math.hypot(column - columnOf(last), row - rowOf(last)) -
        whim * Math.log(-Math.log(random()))
      );
    });
  };
}

/** `isSteady` is false for one who hands over to the solver, and so shows what the solver needs from other players' boards. */
export type Pupil = { shooter: Shooter; isSolver: boolean; isSteady: boolean };

export function drawPupil(random: Random): Pupil {
  const level = (): Shooter => pick([...Object.values(shooters), shooters.captain, shooters.bosun], random);
  const kind = random();
  if (kind < 0.1) return { shooter: solverShot, isSolver: true, isSteady: true };
  const own = random() < 0.3 ? level() : drawnPlayer(random);
  if (kind < 0.7) return { shooter: own, isSolver: false, isSteady: true };
  const [share, handOver] = [random(), (random() * allCells.length) / 2];
  const isSteady = kind < 0.8;
  const shooter: Shooter = (position) =>
    (isSteady ? random() < share : position.shots.length < handOver) ? own(position, random) : solverShot(position);
  return { shooter, isSolver: false, isSteady };
}
