import { instantText } from "@/db/schema/columns";
import type { TimeControl } from "@/engine/rules/clock";
import { shownName } from "@/server/core/users/username";
import { controlOf, sharedUrl } from "@/server/runtime/config";
import type { Runtime } from "@/server/runtime/runtime";
import type { TournamentSettings } from "./create-tournament";
import { settingsOf } from "./create-tournament";
import type { Entrant, PairingRow, StoredEvent, TournamentRow } from "./stored-event";
import { arenaEnd, entrantName, entrantNumbered, placesIn, takesEntries, tournamentPath } from "./stored-event";

export type TournamentStanding = {
  playerId: string;
  name: string;
  /** Null for a guest. */
  username: string | null;
  rank: number;
  points: number;
  tieBreaks: number[];
  active: boolean;
  state: Entrant["state"];
  seed: number | null;
};

export type TournamentPairing = Pick<PairingRow, "number" | "round" | "matchIds" | "isPlaying" | "decidedBy"> & {
  players: [string, string | null];
  /** Matches won, in the order of `players`. */
  wins: [number, number];
  done: boolean;
  winner: string | null;
};

/** The same for every viewer. */
export type Tournament = Omit<TournamentSettings, "startsAt" | "timeZone"> &
  Pick<TournamentRow, "id" | "state" | "paused" | "round" | "lastRound" | "nextId"> & {
    /** Null unless the server knows the address by which others reach it. */
    url: string | null;
    organiser: { id: string; name: string } | null;
    control: TimeControl;
    takesEntries: boolean;
    startsAt: string | null;
    nextRoundAt: string | null;
    /** When an arena stops pairing. */
    endsAt: string | null;
    endedAt: string | null;
    /** Best first. */
    standings: TournamentStanding[];
    pairings: TournamentPairing[];
  };

export function viewTournament({ config, now }: Runtime, event: StoredEvent): Tournament {
  const { row, organiser } = event;
  const { id, state, paused, round, lastRound, nextId } = row;
  const { timeZone: _, ...settings } = settingsOf(row);
  const timeText = (time: number | null): string | null => (time === null ? null : instantText(time));
  const userIds = new Map<number | null, string>(event.entrants.map(({ number, userId }) => [number, userId]));
  return {
    ...settings,
    id,
    state,
    paused,
    round,
    lastRound,
    nextId,
    url: sharedUrl(config, tournamentPath(id)),
    organiser: organiser && row.organiserId ? { id: row.organiserId, name: shownName(organiser) } : null,
    control: controlOf(config, row.clock),
    takesEntries: takesEntries(row, now()),
    startsAt: timeText(row.startsAt),
    nextRoundAt: timeText(row.nextRoundAt),
    endsAt: timeText(arenaEnd(row)),
    endedAt: timeText(row.endedAt),
    standings: placesIn(event).map(({ player, ...place }) => {
      const entrant = entrantNumbered(event, player);
      const { userId, user, seed } = entrant;
      return {
        playerId: userId,
        name: entrantName(entrant),
        username: user.username,
        ...place,
        active: entrant.state === "active",
        state: entrant.state,
        seed,
      };
    }),
    pairings: event.pairings.map((pairing) => ({
      number: pairing.number,
      round: pairing.round,
      players: [userIds.get(pairing.first) ?? "", userIds.get(pairing.second) ?? null],
      matchIds: pairing.matchIds,
      wins: [pairing.firstWins, pairing.secondWins],
      isPlaying: pairing.isPlaying,
      done: pairing.decidedBy !== null,
      decidedBy: pairing.decidedBy,
      winner: userIds.get(pairing.winner) ?? null,
    })),
  };
}
