import { cheapestMatching } from "./cheapest-matching";
import { historiesOf, opponentIn, type Pair, type Pairing } from "./event";
import { withFirstShot } from "./first-shots";
import { standingsAfter } from "./standings";

/** `free` can be paired now. `activeCount` counts them, and whoever is here but busy. */
export type ArenaWave = { free: readonly number[]; activeCount: number; pairings: readonly Pairing[] };

/** By nearest points, and never the last opponent unless nobody else is active. */
export function arenaWave({ free, activeCount, pairings }: ArenaWave): Pair[] {
  const historyOf = historiesOf(pairings);
  const field = standingsAfter("arena", free, pairings).map(({ player, points }) => {
    const last = historyOf(player).at(-1);
    return {
      player,
      points,
      lastOpponent: last && opponentIn(last, player),
      lastPaired: last ? pairings.lastIndexOf(last) + 1 : 0,
    };
  });
  // Of an odd number, whoever was paired last is left over, so that nobody waits wave after wave for being far ahead.
  const leftOverCost = field.length % 2 === 1 ? 2 ** 24 : 0;
  const matched = cheapestMatching(field, (one, other) => {
    const isRematch = one.lastOpponent === other.player || other.lastOpponent === one.player;
    if (isRematch && activeCount > 2) return null;
    return (one.points - other.points) ** 2 + leftOverCost * (one.lastPaired + other.lastPaired);
  });
  return matched.map(([one, other]) => withFirstShot([one.player, other.player], historyOf));
}
