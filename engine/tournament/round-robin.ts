import type { Pair } from "./formats";

/**
 * One round of the table in which everyone meets everyone, and first shots alternate. With an odd field, whoever sits
 * out is given as a bye.
 */
export function tableRound(players: readonly number[], round: number): Pair[] {
  // The players sit in an odd circle. With an even field the last stands outside it, and meets whoever is left over.
  const size = players.length - 1 + (players.length % 2);
  const outside = players[size];
  return players.slice(0, size).flatMap((player, place): Pair[] => {
    const opposite = (round - 1 - place + size) % size;
    const opponent = players[opposite] ?? player;
    if (opposite !== place) return ((opposite - place + size) % size) % 2 === 1 ? [[player, opponent]] : [];
    if (outside === undefined) return [[player, null]];
    return [round % 2 === 1 ? [player, outside] : [outside, player]];
  });
}
