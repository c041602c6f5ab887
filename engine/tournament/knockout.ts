import { type FirstShots, firstShotsIn, withFirstShot } from "./first-shots";
import { historiesOf, type Pair, type Pairing } from "./formats";

/** The seeds of a bracket from top to bottom, counted from 0. The best two can meet only in the final. */
function bracketOf(players: number): number[] {
  let seeds = [0];
  while (seeds.length < players) {
    const last = 2 * seeds.length - 1;
    seeds = seeds.flatMap((seed) => [seed, last - seed]);
  }
  return seeds;
}

/** `seeded` has the best first. The pairs are in the bracket's order, so the winners of neighbours meet next. */
export function knockoutRound(seeded: readonly number[], pairings: readonly Pairing[], round: number): Pair[] {
  const line =
    round === 1
      ? bracketOf(seeded.length).map((seed) => seeded[seed] ?? null)
      : pairings.filter((pairing) => pairing.round === round - 1).map(({ winner }) => winner);
  const historyOf = historiesOf(pairings);
  const firstShotsOf = (player: number): FirstShots => firstShotsIn(player, historyOf(player));
  return line.flatMap((player, place) =>
    place % 2 === 0 && player !== null ? [withFirstShot([player, line[place + 1] ?? null], firstShotsOf)] : [],
  );
}
