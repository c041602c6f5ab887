// How long a tournament takes, and which format suits an evening. The figures are estimates for people, not measurements.

import type { ClockName } from "@/engine/rules/clock";
import { type Format, mostPlayers, roundCount, usualSwissRounds } from "./formats";

/** A round lasts as long as its slowest match: placing, about 120 shots, and the break. */
const roundMinutes: Record<ClockName, number> = { fast: 7, standard: 12, relaxed: 25 };

/** `rounds` is for a Swiss, `minutes` for an arena and `bestOf` for a knockout. */
export type Plan = { format: Format; rounds: number; minutes: number; bestOf: 1 | 3 | 5 };

export function estimatedMinutes({ format, rounds, minutes, bestOf }: Plan, players: number, clock: ClockName): number {
  if (format === "arena") return minutes + roundMinutes[clock];
  return roundCount(format, players, rounds) * roundMinutes[clock] * (format === "knockout" ? bestOf : 1);
}

/** The fairest format that fits, of those that keep everyone playing to the end. The other fields suit the same time. */
export function suggestPlan(players: number, minutesAvailable: number, clock: ClockName): Plan {
  const roundsThatFit = Math.floor(minutesAvailable / roundMinutes[clock]);
  const usual = usualSwissRounds(players);
  const allCanMeet =
    players >= 4 && players <= mostPlayers.roundRobin && roundCount("roundRobin", players, 0) <= roundsThatFit;
  return {
    format: allCanMeet ? "roundRobin" : players >= 4 && roundsThatFit >= usual ? "swiss" : "arena",
    rounds: Math.max(1, Math.min(roundsThatFit, usual + 2, players - 1)),
    minutes: Math.min(360, Math.max(5, minutesAvailable - roundMinutes[clock])),
    bestOf: 1,
  };
}
