// Questions about who is in a tournament, and what they have played.

import type { Words } from "@/words/words";
import type { Tournament, TournamentPairing, TournamentStanding } from "./types";
import type { AddEarlier } from "./use-tournament";

export function namesIn(t: Words, { standings }: Tournament): (playerId: string | null) => string {
  const names = new Map<string | null, string>(standings.map(({ playerId, name }) => [playerId, name]));
  return (playerId) => names.get(playerId) ?? t("tournaments.bye");
}

export function pairingsOf({ pairings }: Tournament, playerId: string): TournamentPairing[] {
  return pairings.filter(({ players }) => players.includes(playerId));
}

export function opponentIdIn({ players: [first, second] }: TournamentPairing, playerId: string): string | null {
  return first === playerId ? second : first;
}

export function isKnockedOut(tournament: Tournament, playerId: string): boolean {
  return (
    tournament.format === "knockout" &&
    pairingsOf(tournament, playerId).some(({ done, winner }) => done && winner !== playerId)
  );
}

/** Why someone is not being paired, or ranks below all others. */
export function absenceOf(
  tournament: Tournament,
  { state, playerId }: TournamentStanding,
): "removed" | "banned" | "left" | "paused" | "out" | null {
  if (state === "removed" || state === "banned") return state;
  if (tournament.state !== "running") return null;
  return state !== "active" ? state : isKnockedOut(tournament, playerId) ? "out" : null;
}

/** A match in play is watched, and a finished one replayed. Null where none was started. */
export function pathOfPairing({ matchIds }: TournamentPairing): string | null {
  const last = matchIds.at(-1);
  return last ? `/match/${last}` : null;
}

/** What a list of the tournament's players or pairings is given. */
export type ListProps = {
  tournament: Tournament;
  viewerId: string | undefined;
  isOrganiser: boolean;
  addEarlier: AddEarlier;
};

export function hasRoundToCome(tournament: Tournament, playerId: string): boolean {
  const { round, lastRound, repeat, endedAt } = tournament;
  return endedAt === null && (repeat === "season" || (round !== lastRound && !isKnockedOut(tournament, playerId)));
}
