// A league's no-shows.

import { absentSeats } from "@/engine/rules/match";
import type { BySeat } from "@/engine/rules/seat";
import { opponentOf, seats } from "@/engine/rules/seat";
import type { NewNotice } from "@/server/core/inbox/notify";
import type { StoredMatch } from "@/server/core/matches/stored-match";
import { tournamentNotices } from "@/server/features/tournaments/notices";
import type { PairingRow, StoredTournament } from "@/server/features/tournaments/stored-tournament";
import { tournamentPath } from "@/server/features/tournaments/stored-tournament";
import type { Entrant } from "../stored-tournament";

/** So many missed rounds in a row take a player out of a Swiss's pairing, and out of the next season. */
export const missesAllowed = 2;

export function isLongAbsent({ missedInRow }: Entrant): boolean {
  return missedInRow >= missesAllowed;
}

/**
 * For a match that has just been counted. A player whose opponent gave it up before its end has missed nothing. Returns
 * what to tell them, where the match's own word, that it was called off, would hide the result.
 */
export function noteAttendance(
  { row }: StoredTournament,
  pairing: PairingRow,
  seated: BySeat<Entrant>,
  { id, match }: StoredMatch,
): NewNotice[] {
  const absent = absentSeats(match);
  return seats.flatMap((seat) => {
    const [own, other] = [seated[seat], seated[opponentOf(seat)]];
    if (absent.includes(seat)) own.missedInRow += 1;
    else if (match.hunts?.[seat].length) own.missedInRow = 0;
    if (absent.length === 0) return [];

    const [tournament, userId] = [row.name, own.userId];
    const result =
      pairing.winner === own.number ? tournamentNotices.leagueWonByForfeit : tournamentNotices.leagueLostByForfeit;
    const told: NewNotice[] = [{ ...result({ tournament }), userId, aboutId: other.userId, path: `/match/${id}` }];
    if (row.format === "swiss" && own.state === "active" && isLongAbsent(own)) {
      own.state = "paused";
      if (row.round !== row.lastRound)
        told.push({ ...tournamentNotices.leagueUnpaired({ tournament }), userId, path: tournamentPath(row.id) });
    }
    return told;
  });
}
