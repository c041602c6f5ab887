import { type Format, historiesOf, opponentIn, type Pairing } from "./event";

export type Place = { player: number; rank: number; points: number; tieBreaks: number[] };

export const tieBreakNames: Record<Format, readonly string[]> = {
  arena: ["Losses"],
  swiss: ["Buchholz", "Sonneborn–Berger"],
  roundRobin: ["Sonneborn–Berger"],
  knockout: [],
};

/** `order` is what ranks go by: higher is better, and the first number that differs decides. */
type Score = Omit<Place, "rank"> & { order: number[] };

/** Best first. Players who are equal on everything share a rank, and keep the order in which they were given. */
export function standingsAfter(format: Format, players: readonly number[], pairings: readonly Pairing[]): Place[] {
  const places: Place[] = [];
  const scores = scoresOf(format, players, pairings).sort(compare);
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

function scoresOf(format: Format, players: readonly number[], pairings: readonly Pairing[]): Score[] {
  const resultsOf = historiesOf(pairings.filter(({ done }) => done));
  const winsOf = (player: number): Pairing[] => resultsOf(player).filter(({ winner }) => winner === player);
  const wins = new Map(players.map((player) => [player, winsOf(player).length]));
  /** A bye counts as an opponent with the player's own points. */
  const opponentsPoints = (player: number, among: readonly Pairing[]): number =>
    among.reduce((sum, pairing) => sum + (wins.get(opponentIn(pairing, player) ?? player) ?? 0), 0);

  return players.map((player) => {
    const won = winsOf(player);
    if (format === "arena") {
      const points = arenaPoints(resultsOf(player).map(({ winner }) => winner === player));
      const losses = resultsOf(player).length - won.length;
      return { player, points, tieBreaks: [losses], order: [points, -losses] };
    }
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

/** What each of a player's results scored: a win is 2, or 4 after two wins in a row. */
export function arenaScores(wins: readonly boolean[]): number[] {
  return wins.map((won, index) => (!won ? 0 : wins[index - 1] && wins[index - 2] ? 4 : 2));
}

function arenaPoints(wins: readonly boolean[]): number {
  return arenaScores(wins).reduce((sum, points) => sum + points, 0);
}
