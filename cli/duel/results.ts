import { mean, standardError } from "@/engine/statistics";
import { shotsTaken } from "./hunt";
import type { Duel } from "./play-duel";

/** By game: the shots of its hunt, and the share of its opponents whom it beat. */
type Score = { name: string; faults: number; shots: number[]; shares: number[] };
export type Results = { scores: Score[]; pairs: { names: string[]; wins: number[] }[] };

export function resultsOf({ sides, pairs, matchesOf }: Duel): Results {
  const winners = pairs.map((pair) => matchesOf(pair).map(({ winner }) => winner));
  return {
    scores: sides.map((side) => ({
      name: side.entrant.name,
      faults: side.entrant.faults(),
      shots: side.hunts.map(shotsTaken),
      // Its matches of one game share their hunts, so only whole games count as independent.
      shares: side.placings.map((_, game) => winners.filter((won) => won[game] === side).length / (sides.length - 1)),
    })),
    pairs: pairs.map((pair, index) => ({
      names: pair.map(({ entrant }) => entrant.name),
      wins: pair.map((side) => winners[index]?.filter((winner) => winner === side).length ?? 0),
    })),
  };
}

export function resultsJson({ scores, pairs }: Results): string {
  const entrants = scores.map(({ name, shots, faults }) => ({
    name,
    meanShots: mean(shots),
    standardError: standardError(shots),
    faults,
  }));
  return JSON.stringify({ entrants, pairs });
}

/** Game by game, since both met the same fleets. Chance alone gives twice the standard error once in twenty times. */
function differ(one: readonly number[], other: readonly number[]): boolean {
  const gaps = one.map((value, game) => value - (other[game] ?? 0));
  return gaps.length > 1 && Math.abs(mean(gaps)) > 2 * standardError(gaps);
}

function withError(values: readonly number[], scale: number, unit = ""): string {
  if (values.length === 0) return "–";
  return `${(scale * mean(values)).toFixed(1)}${unit} ± ${(scale * standardError(values)).toFixed(1)}`;
}

export function resultsTable({ scores }: Results): string {
  // Rounded, since equal shares can add up differently in the last digit.
  const winsOf = ({ shares }: Score): number => Math.round(1e9 * mean(shares));
  const ranked = scores.toSorted((one, other) => winsOf(other) - winsOf(one) || mean(one.shots) - mean(other.shots));
  const head = ["", "Entrant", "Mean shots", "Wins", "Faults"];
  const rows = [
    head,
    ...ranked.map(({ name, shots, shares, faults }, index) => [
      String(index + 1),
      name,
      withError(shots, 1),
      withError(shares, 100, "%"),
      String(faults),
    ]),
  ];
  const widths = head.map((_, column) => Math.max(...rows.map((row) => row[column]?.length ?? 0)));
  const lines = rows.map((row) =>
    row.map((cell, column) => cell[column === 1 ? "padEnd" : "padStart"](widths[column] ?? 0)).join("   "),
  );
  const ties = ranked.flatMap((one, index) => {
    const next = ranked[index + 1];
    const isTie = next && !differ(one.shots, next.shots) && !differ(one.shares, next.shares);
    return isTie ? `${one.name} and ${next.name} cannot be told apart in this many games.` : [];
  });
  return [...lines, "", ...ties, "Fewer shots are better. ± is one standard error."].join("\n");
}
