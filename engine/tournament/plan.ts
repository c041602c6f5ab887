// How long a tournament takes, and which format suits an evening. The figures are estimates for people, not measurements.

import { largestBoard } from "@/engine/rules/cell";
import type { ClockName } from "@/engine/rules/clock";
import { type Format, mostPlayers, roundCount, usualSwissRounds } from "./formats";

/** On the full board, a round lasts as long as its slowest match: placing, about 120 shots, and the break. */
const usualMinutes: Record<ClockName, number> = { fast: 7, standard: 12, relaxed: 25 };

/** What a match's length depends on. `size` is the board's. */
export type Tempo = { clock: ClockName; size: number };

function roundMinutes({ clock, size }: Tempo): number {
  return Math.ceil(usualMinutes[clock] * (0.25 + 0.75 * (size / largestBoard) ** 2));
}

/** `rounds` is for a Swiss, `minutes` for an arena and `bestOf` for a knockout. */
export type Plan = { format: Format; rounds: number; minutes: number; bestOf: 1 | 3 | 5 };

export function estimatedMinutes({ format, rounds, minutes, bestOf }: Plan, players: number, tempo: Tempo): number {
  if (format === "arena") return minutes + roundMinutes(tempo);
  return roundCount(format, players, rounds) * roundMinutes(tempo) * (format === "knockout" ? bestOf : 1);
}

/** The fairest format that fits, of those that keep everyone playing to the end. The other fields suit the same time. */
export function suggestPlan(players: number, minutesAvailable: number, tempo: Tempo): Plan {
  const roundsThatFit = Math.floor(minutesAvailable / roundMinutes(tempo));
  const usual = usualSwissRounds(players);
  const allCanMeet =
    players >= 4 && players <= mostPlayers.roundRobin && roundCount("roundRobin", players, 0) <= roundsThatFit;
  return {
    format: allCanMeet ? "roundRobin" : players >= 4 && roundsThatFit >= usual ? "swiss" : "arena",
    rounds: Math.max(1, Math.min(roundsThatFit, usual + 2, players - 1)),
    minutes: Math.min(360, Math.max(5, minutesAvailable - roundMinutes(tempo))),
    bestOf: 1,
  };
}
