import { computerFleet } from "@/engine/computer/place";
import { seededRandom } from "@/engine/random";
import { allCells, type Cell, depthOf, largestBoard } from "@/engine/rules/cell";
import type { Fleet } from "@/engine/rules/fleet";
import { cellsOf } from "@/engine/rules/placement";
import type { Position } from "@/engine/rules/position";
import { randomFleet } from "@/engine/rules/random-fleet";
import { presets } from "@/engine/rules/rule-set";
import { type Report, reportShot, sinksFleet } from "@/engine/rules/shot";
import { oddsOf } from "@/engine/solver/odds";
import { solverShot } from "@/engine/solver/solver-shot";
import { type Part, printTable, withProgress } from "../report";
import { meanWithError } from "../statistics";

const rules = presets.classic;

function likeliestShot(position: Position): Cell {
  const { chances } = oddsOf(position);
  return allCells.reduce((best, cell) => ((chances[cell] ?? -1) > (chances[best] ?? -1) ? cell : best));
}

/** A shooter with no randomness opens all games alike, so they are played together until their answers differ. */
function shotsToSink(title: string, shooter: (position: Position) => Cell, fleets: readonly Fleet[]): number[] {
  const lengths = new Map<Fleet, number>();
  withProgress(title, fleets.length, (advance) => {
    function playOn(shots: readonly Report[], group: readonly Fleet[]): void {
      if (sinksFleet(rules, shots)) {
        for (const fleet of group) lengths.set(fleet, shots.length);
        advance(group.length);
        return;
      }
      const cell = shooter({ rules, shots });
      const branches = new Map<string, { report: Report; members: Fleet[] }>();
      for (const fleet of group) {
        const report = reportShot(fleet, shots, cell);
        const key = JSON.stringify(report);
        const branch = branches.get(key) ?? { report, members: [] };
        branch.members.push(fleet);
        branches.set(key, branch);
      }
      for (const { report, members } of branches.values()) playOn([...shots, report], members);
    }
    playOn([], fleets);
  });
  return fleets.map((fleet) => lengths.get(fleet) ?? Number.NaN);
}

export const solverAgainstLikeliest: Part = (games) => {
  const random = seededRandom(2000);
  const fleets = Array.from({ length: games(40_000) }, () => randomFleet(rules, random));
  const solver = shotsToSink("solver", solverShot, fleets);
  const likeliest = shotsToSink("likeliest cell", likeliestShot, fleets);
  const saved = likeliest.map((shots, game) => shots - (solver[game] ?? Number.NaN));
  printTable(
    `Mean shots on the same ${fleets.length} uniform fleets`,
    ["Likeliest cell", "Solver", "Saved"],
    [[likeliest, solver, saved].map((shots) => meanWithError(shots, 2))],
  );
};

export const admiralFleet: Part = (games) => {
  const random = seededRandom(3000);
  const sample = Array.from({ length: games(50_000) }, () => computerFleet("admiral", rules, random));
  const fleets = sample.slice(0, games(3000));
  const cells = sample.flatMap((fleet) => fleet.flatMap(cellsOf));
  const shares = allCells.map((cell) => (100 * cells.filter((other) => other === cell).length) / sample.length);
  printTable(
    `The Admiral's own fleet: ${fleets.length} games, and ${sample.length} fleets for the shares`,
    ["Measure", "Result"],
    [
      ["Shots that likeliest cell needs", meanWithError(shotsToSink("likeliest cell", likeliestShot, fleets), 2)],
      [
        "Chance of a ship on a cell, least to most",
        `${Math.min(...shares).toFixed(1)}% to ${Math.max(...shares).toFixed(1)}%`,
      ],
      [
        "Ship cells on the rim, which is 36% of the board",
        `${((100 * cells.filter((cell) => depthOf(cell, largestBoard) === 0).length) / cells.length).toFixed(1)}%`,
      ],
    ],
  );
};
