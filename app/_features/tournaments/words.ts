import { termsOf } from "@/app/_features/matches/words";
import { type Format, knockoutStage } from "@/engine/tournament/formats";
import type { Tournament, TournamentSummary } from "./types";

export const formatWords: Record<Format, { title: string; summary: string }> = {
  swiss: { title: "Swiss", summary: "Everyone plays every round, against someone on the same score." },
  arena: { title: "Arena", summary: "Play as many matches as you can in the time. Come and go as you like." },
  roundRobin: { title: "Round robin", summary: "Everyone plays everyone once. For up to 20 players." },
  knockout: { title: "Knockout", summary: "Lose and you are out, until one is left." },
};

export function describeTournament({
  format,
  rules,
  ranked,
  bots,
  repeat,
}: Pick<TournamentSummary, "format" | "rules" | "ranked" | "bots" | "repeat">): string {
  const repeats = repeat && (repeat === "daily" ? "Every day" : "Every week");
  return [formatWords[format].title, termsOf({ rules, ranked }), bots && "For bots", repeats]
    .filter(Boolean)
    .join(" · ");
}

export function roundName({ format, lastRound }: Tournament, round: number): string {
  return format === "knockout" && lastRound !== null ? knockoutStage(round, lastRound) : `Round ${round}`;
}

export function scoringOf({ format, bestOf }: Tournament): string {
  const scoring = {
    swiss:
      "A win or a bye is 1 point. Ties go by your opponents’ points (Buchholz), then by those of the ones you beat (Sonneborn–Berger).",
    arena: "A win is 2 points, or 4 after two wins in a row. Fewer losses break a tie.",
    roundRobin: "A win is 1 point. Ties go by the points of those you beat (Sonneborn–Berger).",
    knockout: bestOf === 1 ? "One match decides each pairing." : `Each pairing is the best of ${bestOf} matches.`,
  };
  return `${formatWords[format].summary} ${scoring[format]}`;
}
