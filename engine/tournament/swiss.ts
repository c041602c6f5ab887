import { firstShotsIn, withFirstShot } from "./first-shots";
import { historiesOf, opponentIn, type Pair, type Pairing } from "./formats";
import { cheapestSafeRound } from "./look-ahead";
import { standingsAfter } from "./standings";

/** `active` are those to pair now. `roundsLeft` counts this round too. */
export type SwissRound = { active: readonly number[]; pairings: readonly Pairing[]; roundsLeft: number };

/** Each aim outweighs all that those after it can add up to, with 256 players and 15 rounds. */
const costs = { repeat: 2 ** 39, byePoint: 2 ** 35, squaredGap: 2 ** 20, byePlace: 2 ** 12, firstShots: 1 };

/** By points, as far as that forces no repeat, now or in a later round. */
export function swissRound({ active, pairings, roundsLeft }: SwissRound): Pair[] {
  const historyOf = historiesOf(pairings);
  const everyone = [
    ...new Set([...active, ...pairings.flatMap(({ players }) => players.flatMap((player) => player ?? []))]),
  ];
  const field = standingsAfter("swiss", everyone, pairings)
    .filter(({ player }) => active.includes(player))
    .map(({ player, points }, place) => ({
      player,
      points,
      placesFromBottom: active.length - 1 - place,
      met: historyOf(player).map((pairing) => opponentIn(pairing, player)),
      lead: firstShotsIn(player, historyOf(player)).lead,
    }));

  // In an odd field the bye is paired as one more player, whose index is past the end.
  const inOrder = (one: number, other: number) => [field[Math.min(one, other)], field[Math.max(one, other)]];
  function meetings(one: number, other: number): number {
    const [upper, lower] = inOrder(one, other);
    return upper?.met.filter((opponent) => opponent === (lower?.player ?? null)).length ?? 0;
  }
  function costOf(one: number, other: number): number {
    const [upper, lower] = inOrder(one, other);
    if (!upper) return 0;
    const repeats = costs.repeat * meetings(one, other);
    if (!lower) return repeats + costs.byePoint * upper.points + costs.byePlace * upper.placesFromBottom;
    const gap = upper.points - lower.points;
    return repeats + costs.squaredGap * gap ** 2 + costs.firstShots * Math.abs(upper.lead + lower.lead);
  }

  const size = field.length + (field.length % 2);
  return cheapestSafeRound({ size, costOf, haveMet: (one, other) => meetings(one, other) > 0 }, roundsLeft)
    .toSorted((one, other) => Math.min(...one) - Math.min(...other))
    .flatMap((pair) => {
      const [upper, lower] = inOrder(...pair);
      if (!upper) return [];
      return [
        withFirstShot([upper.player, lower?.player ?? null], (player) => firstShotsIn(player, historyOf(player))),
      ];
    });
}
