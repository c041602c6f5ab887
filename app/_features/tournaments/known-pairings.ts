// A page is sent only an arena's latest pairings, and then those that change. It gathers the rest as it needs them.

import type { Tournament, TournamentPairing } from "./types";

/**
 * The tournament with those of the `others` that it lacks. A pairing of someone who is not in the standings is left
 * out, to be fetched again: that was a guest, who has signed up and has a new id.
 */
export function withPairings(tournament: Tournament, others: readonly TournamentPairing[]): Tournament {
  const playerIds = new Set<string | null>([null, ...tournament.standings.map(({ playerId }) => playerId)]);
  const valid = others.filter(({ players }) => players.every((playerId) => playerIds.has(playerId)));
  const byNumber = new Map([...valid, ...tournament.pairings].map((pairing) => [pairing.number, pairing]));
  return { ...tournament, pairings: [...byNumber.values()].sort((one, other) => one.number - other.number) };
}

/** The highest number among the latest `count` pairings that the page lacks. Null if it has them all. */
export function latestUnknown({ pairings, pairingCount }: Tournament, count: number): number | null {
  const known = new Set(pairings.map(({ number }) => number));
  for (let number = pairingCount; number > Math.max(0, pairingCount - count); number -= 1)
    if (!known.has(number)) return number;
  return null;
}
