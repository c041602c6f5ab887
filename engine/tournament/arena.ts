import { cheapestMatching } from "./cheapest-matching";
import { leadIn, withFirstShot } from "./first-shots";
import type { Pair } from "./formats";

/** All that pairing needs of a player's past. Pairings are numbered in the order in which they were made. */
export type ArenaPlayer = {
  player: number;
  points: number;
  firstShotLead: number;
  last: { number: number; players: Pair } | null;
};

/** `free` can be paired now. `activeCount` counts them, and whoever is here but busy. */
export type ArenaWave = { free: readonly ArenaPlayer[]; activeCount: number };

/** By nearest points, and never the last opponent unless nobody else is active. */
export function arenaWave({ free, activeCount }: ArenaWave): Pair[] {
  // Of an odd number, whoever was paired last is left over, so that nobody waits wave after wave for being far ahead.
  const leftOverCost = free.length % 2 === 1 ? 2 ** 24 : 0;
  const matched = cheapestMatching(
    free.toSorted((one, other) => other.points - one.points),
    (one, other) => {
      const isRematch = one.last?.players.includes(other.player) || other.last?.players.includes(one.player);
      if (isRematch && activeCount > 2) return null;
      return (one.points - other.points) ** 2 + leftOverCost * ((one.last?.number ?? 0) + (other.last?.number ?? 0));
    },
  );
  return matched.map(([one, other]) =>
    withFirstShot([one.player, other.player], (player) => {
      const { firstShotLead, last } = player === one.player ? one : other;
      return { lead: firstShotLead, lastLead: last ? leadIn(last.players, player) : 0 };
    }),
  );
}
