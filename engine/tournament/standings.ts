import { type Format, historiesOf, opponentIn, type Pairing, type RoundFormat } from "./formats";
import type { Tally } from "./tally";

export type Place = { player: number; rank: number; points: number; tieBreaks: number[] };

export type TieBreak = "losses" | "buchholz" | "sonnebornBerger";

export const tieBreaksOf: Record<Format, readonly TieBreak[]> = {
  arena: ["losses"],
  swiss: ["buchholz", "sonnebornBerger"],
  roundRobin: ["sonnebornBerger"],
  knockout: [],
};

/** `order` is what ranks go by: higher is better, and the first number that differs decides. */
type Score = Omit<Place, "rank"> & { order: number[] };

/** Best first. Players who are equal on everything share a rank, and keep the order in which they were given. */
export function standingsAfter(format: RoundFormat, players: readonly number[], pairings: readonly Pairing[]): Place[] {
  return ranked(scoresOf(format, players, pairings));
}

/** The same for an arena. */
export function arenaStandings(tallies: readonly (Tally & { player: number })[]): Place[] {
  return ranked(
    tallies.map(({ player, arenaPoints: points, losses }) => ({
      player,
      points,
      tieBreaks: [losses],
      order: [points, -losses],
    })),
  );
}

/** Ranks these players below all others, whatever their scores. */
export function withDisqualified(places: readonly Place[], isDisqualified: (player: number) => boolean): Place[] {
  return ranked(places.map((place) => ({ ...place, order: [isDisqualified(place.player) ? 0 : 1, -place.rank] })));
}

function ranked(unsorted: readonly Score[]): Place[] {
  const places: Place[] = [];
  const scores = unsorted.toSorted(compare);
  for (const [index, score] of scores.entries()) {
    const [above, placeAbove] = [scores[index - 1], places.at(-1)];
    const { order: _, ...shown } = score;
    places.push({ ...shown, rank: above && placeAbove && compare(above, score) === 0 ? placeAbove.rank : index + 1 });
  }
  return places;
}

function compare(one: Score, other: Score): number {
  return one.order.map((value, part) => (other.order[part] ?? 0) - value).find(Boolean) ?? 0;
}

function scoresOf(format: RoundFormat, players: readonly number[], pairings: readonly Pairing[]): Score[] {
  const resultsOf = historiesOf(pairings.filter(({ done }) => done));
  const winsOf = (player: number): Pairing[] => resultsOf(player).filter(({ winner }) => winner === player);
  const wins = new Map(players.map((player) => [player, winsOf(player).length]));
  /** A bye counts as an opponent with the player's own points. */
  const opponentsPoints = (player: number, among: readonly Pairing[]): number =>
    among.reduce((sum, pairing) => sum + (wins.get(opponentIn(pairing, player) ?? player) ?? 0), 0);

  return players.map((player) => {
    const won = winsOf(player);
    if (format === "knockout") {
      const points = won.filter(({ players: [, second] }) => second !== null).length;
      return { player, points, tieBreaks: [], order: [won.length] };
    }
    const sonnebornBerger = opponentsPoints(player, won);
    const tieBreaks =
      format === "swiss" ? [opponentsPoints(player, resultsOf(player)), sonnebornBerger] : [sonnebornBerger];
    return { player, points: won.length, tieBreaks, order: [won.length, ...tieBreaks] };
  });
}
