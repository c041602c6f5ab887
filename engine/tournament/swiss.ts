import { cheapestMatching } from "./cheapest-matching";
import { historiesOf, opponentIn, type Pair, type Pairing } from "./event";
import { firstShotLead, withFirstShot } from "./first-shots";
import { tableRound } from "./round-robin";
import { standingsAfter } from "./standings";

/** `seeded` are those who started the event, and `active` those to pair now. */
export type SwissRound = {
  seeded: readonly number[];
  active: readonly number[];
  pairings: readonly Pairing[];
  round: number;
  rounds: number;
};

/** Each aim outweighs all that those after it can add up to, with 256 players and 15 rounds. */
const costs = { repeat: 2 ** 39, byePoint: 2 ** 35, squaredGap: 2 ** 20, byePlace: 2 ** 12, firstShots: 1 };

export function swissRound(request: SwissRound): Pair[] {
  return followsTable(request) ? tableRound(request.seeded, request.round) : matchByPoints(request);
}

/**
 * With more rounds than half the players, pairing by points can leave a later round with only repeats. A round-robin
 * table cannot, but it holds only while the field has never changed.
 */
function followsTable({ seeded, active, pairings, round, rounds }: SwissRound): boolean {
  const historyOf = historiesOf(pairings);
  const isUnchanged =
    active.length === seeded.length &&
    pairings.length === (round - 1) * Math.ceil(seeded.length / 2) &&
    seeded.every((player) => active.includes(player) && historyOf(player).length === round - 1);
  return rounds > seeded.length / 2 && isUnchanged;
}

function matchByPoints({ active, pairings }: SwissRound): Pair[] {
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
      lead: firstShotLead(player, historyOf(player)),
    }));

  // The bye is paired as if it were a player.
  const matched = cheapestMatching([...field, ...(field.length % 2 === 1 ? [null] : [])], (one, other) => {
    if (!one) return null;
    const repeats = costs.repeat * one.met.filter((opponent) => opponent === (other?.player ?? null)).length;
    if (!other) return repeats + costs.byePoint * one.points + costs.byePlace * one.placesFromBottom;
    return (
      repeats + costs.squaredGap * (one.points - other.points) ** 2 + costs.firstShots * Math.abs(one.lead + other.lead)
    );
  });
  return matched.flatMap(([one, other]) =>
    one ? [withFirstShot([one.player, other?.player ?? null], historyOf)] : [],
  );
}
