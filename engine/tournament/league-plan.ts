// Which league suits so many people and so many weeks.

import { mostPlayers, type RoundFormat, roundCount, usualSwissRounds } from "./formats";

export const longestRoundDays = 14;
export const usualRoundDays = 3;

/** With less, one busy day loses a match. */
const leastEasyDays = 2;

export type LeaguePlan = { format: RoundFormat; rounds: number; days: number };

export function daysIn(weeks: number, skipsWeekends: boolean): number {
  return weeks * (skipsWeekends ? 5 : 7);
}

/** The longest rounds that fit. `days` is 0 if there are more rounds than days. */
export function planLeague(format: RoundFormat, players: number, daysThereAre: number): LeaguePlan {
  const least = usualSwissRounds(players);
  const swissRounds = Math.max(least, Math.min(least + 2, Math.floor(daysThereAre / usualRoundDays)));
  const rounds = roundCount(format, players, swissRounds);
  return { format, rounds, days: Math.min(longestRoundDays, Math.floor(daysThereAre / rounds)) };
}

/** Everyone meets everyone, if that leaves each round some ease. */
export function suggestLeagueFormat(players: number, daysThereAre: number): RoundFormat {
  const allCanMeet =
    players <= mostPlayers.roundRobin && planLeague("roundRobin", players, daysThereAre).days >= leastEasyDays;
  return allCanMeet || players < 4 ? "roundRobin" : "swiss";
}
