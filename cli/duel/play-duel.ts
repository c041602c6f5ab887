import type { Fleet } from "@/engine/rules/fleet";
import { type BySeat, bySeat, opponentOf, type Seat, seats } from "@/engine/rules/seat";
import type { Entrant, Placing } from "./entrants";
import { type Hunt, unplayed, winnerOf } from "./hunt";

/** An entrant, with its hunts of the uniform fleets and its fleet for each game. */
export type Side = { entrant: Entrant; hunts: Hunt[]; placings: Placing[] };

/** All by seat. A side that placed no fleet has lost. */
export type DuelMatch = { sides: BySeat<Side>; fleets: BySeat<Fleet | null>; hunts: BySeat<Hunt>; winner: Side | null };

export type Duel = { sides: Side[]; pairs: BySeat<Side>[]; matchesOf(pair: BySeat<Side>): DuelMatch[] };

/**
 * Each entrant hunts the uniform fleets, and places its own. An entrant that asks for a random fleet gets one of those
 * same ones, so the hunts already made decide its matches, and only fleets of the entrants' own need more.
 */
export async function playDuel(
  entrants: readonly Entrant[],
  uniform: readonly Fleet[],
  startStage: (title: string, hunts: number) => void,
): Promise<Duel> {
  startStage("Hunts", entrants.length * uniform.length);
  const sides = await Promise.all(
    entrants.map(async (entrant): Promise<Side> => {
      const hunts = await entrant.hunt(uniform);
      return { entrant, hunts, placings: entrants.length > 1 ? await entrant.place(uniform.length) : [] };
    }),
  );
  const pairs = sides.flatMap((one, index) => sides.slice(index + 1).map((other) => [one, other] as const));

  /** Two games in a row have the same uniform fleets in the same seats, while the entrants change places. */
  function setUp([one, other]: BySeat<Side>, game: number): Pick<DuelMatch, "sides" | "fleets"> {
    const seated: BySeat<Side> = game % 2 === 0 ? [one, other] : [other, one];
    const fleetOf = (seat: Seat): Fleet | null => {
      const placing = seated[seat].placings[game];
      return (placing === "uniform" ? uniform[(game - (game % 2) + seat) % uniform.length] : placing) ?? null;
    };
    return { sides: seated, fleets: bySeat(fleetOf) };
  }

  const hunted = new Map(sides.map((side) => [side, soundHunts(side, uniform)]));
  const wanted = new Map(sides.map((side) => [side, new Set<Fleet>()]));
  for (const pair of pairs) {
    for (const game of uniform.keys()) {
      const { sides: seated, fleets } = setUp(pair, game);
      for (const seat of seats) {
        const target = fleets[seat] && fleets[opponentOf(seat)];
        if (target && !hunted.get(seated[seat])?.has(target)) wanted.get(seated[seat])?.add(target);
      }
    }
  }
  startStage(
    "Matches",
    [...wanted.values()].reduce((sum, { size }) => sum + size, 0),
  );
  await Promise.all(
    [...wanted].map(async ([side, targets]) => {
      const hunts = await side.entrant.hunt([...targets]);
      for (const [index, target] of [...targets].entries()) hunted.get(side)?.set(target, hunts[index] ?? unplayed);
    }),
  );

  function matchOf(pair: BySeat<Side>, game: number): DuelMatch {
    const { sides: seated, fleets } = setUp(pair, game);
    const hunts = bySeat((seat) => {
      const target = fleets[opponentOf(seat)];
      return (target && hunted.get(seated[seat])?.get(target)) ?? unplayed;
    });
    const placed = seats.filter((seat) => fleets[seat]);
    const winner = placed.length === 2 ? winnerOf(hunts) : (placed[0] ?? null);
    return { sides: seated, fleets, hunts, winner: winner === null ? null : seated[winner] };
  }
  return { sides, pairs, matchesOf: (pair) => uniform.map((_, game) => matchOf(pair, game)) };
}

/** A failed hunt is left out, and so made again for the matches: one crash must cost one game, and not one against everyone. */
function soundHunts({ hunts }: Side, uniform: readonly Fleet[]): Map<Fleet, Hunt> {
  return new Map(uniform.flatMap((fleet, game) => (hunts[game]?.hasFailed === false ? [[fleet, hunts[game]]] : [])));
}
