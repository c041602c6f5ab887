// How often the flag on solver-like play is raised for generated players. None of them is a person.

import type { Shooter } from "@/engine/computer/choose-move";
import { sinkFleet } from "@/engine/computer/self-play";
import { shooters } from "@/engine/computer/shoot";
import { pick, seededRandom } from "@/engine/random";
import type { AimedHunt } from "@/engine/review/closeness";
import { aimLostOver, mostHunts, tooClose } from "@/engine/review/closeness";
import { cellAtIndex } from "@/engine/rules/cell";
import { openCells } from "@/engine/rules/open-cells";
import { openHits } from "@/engine/rules/position";
import { randomFleet } from "@/engine/rules/random-fleet";
import { presets } from "@/engine/rules/rule-set";
import { solverShot } from "@/engine/solver/solver-shot";
import { surveyOf } from "@/engine/solver/survey";
import { sum } from "@/engine/statistics";
import { judgeQuickly } from "@/engine/testing/reviews";
import { waysIn } from "@/engine/training/why";
import type { Part } from "../report";
import { printTable, repeat } from "../report";

/** Takes a cell over which the ships fit in the most ways, counting one ship at a time, as a very careful person could. */
const counter: Shooter = (position, random) => {
  const [ways, open] = [waysIn(position), openCells(position)];
  const hits = openHits(position);
  const counts = open.map((cell) =>
    sum(ways.map((cells) => (cells.includes(cell) ? 10 ** cells.filter((part) => hits.includes(part)).length : 0))),
  );
  return pick(
    open.filter((_, place) => counts[place] === Math.max(...counts)),
    random,
  );
};

const likeliest: Shooter = (position) => {
  const { chances } = surveyOf(position);
  return cellAtIndex(chances.indexOf(Math.max(...chances)));
};

function helped(share: number, own: Shooter): Shooter {
  return (position, random) => (random() < share ? solverShot(position) : own(position, random));
}

const players: Record<string, Shooter> = {
  ...shooters,
  "counts the ways": counter,
  "the likeliest cell, by exact odds": likeliest,
  "solver on half, else Captain": helped(0.5, shooters.captain),
  "solver on half, else counting": helped(0.5, counter),
  "solver on every shot": solverShot,
};

const histories = 2000;

export const flags: Part = (games) => {
  const random = seededRandom(9000);
  const rows = Object.entries(players).map(([name, shooter]) => [
    name,
    ...[presets.classic, presets.russian].flatMap((rules) => {
      const hunts = repeat(name, games(60), (): AimedHunt => {
        const shots = sinkFleet(rules, shooter, randomFleet(rules, random), random);
        const costs = shots.map(
          ({ cell }, index) => judgeQuickly({ rules, shots: shots.slice(0, index) }, cell).judgement.aimCost,
        );
        return { aim: sum(costs), shots: shots.length };
      });
      // A level's hunts do not depend on each other, so each history is drawn from the same ones.
      const flagged = Array.from({ length: histories }, () =>
        tooClose(Array.from({ length: mostHunts }, () => pick(hunts, random))),
      );
      return [aimLostOver(hunts).toFixed(2), `${((100 * flagged.filter(Boolean).length) / histories).toFixed(1)}%`];
    }),
  ]);
  printTable(
    "Aim lost in 45 shots, and the share that is flagged",
    ["Player", "Classic", "Flagged", "Russian", "Flagged"],
    rows,
  );
};
