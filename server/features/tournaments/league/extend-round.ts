import { notify } from "@/server/core/inbox/notify";
import { extendHunts } from "@/server/core/matches/hunt-deadline";
import type { Viewer } from "@/server/core/users/session";
import type { Runtime } from "@/server/runtime/runtime";
import { seatedIn } from "../count-results";
import { tournamentNotices } from "../notices";
import { organise } from "../organise";
import { tournamentRefusals } from "../refusals";
import { tournamentPath } from "../stored-tournament";
import type { Tournament } from "../view-tournament";
import { addDays, isLeague, roundEndOf } from "./rounds";

/** Gives the open round more days, and puts the later ones off by as many. */
export function extendRound(
  runtime: Runtime,
  viewer: Viewer,
  { id, days }: { id: string; days: number },
): Promise<Tournament> {
  return organise(runtime, viewer, id, async (stored, tx) => {
    const { row } = stored;
    if (!isLeague(row)) throw tournamentRefusals.notALeague();
    if (roundEndOf(row) === null) throw tournamentRefusals.noRoundIsOpen();
    const playing = stored.pairings.filter(({ isPlaying }) => isPlaying);
    await extendHunts(
      runtime,
      tx,
      playing.flatMap(({ matchIds }) => matchIds),
      addDays(runtime.config, row, days),
    );
    const news = tournamentNotices.leagueRoundExtended({ tournament: row.name, round: row.round, days });
    const waited = playing.flatMap((pairing) => seatedIn(stored, pairing, 0));
    await notify(
      runtime,
      tx,
      waited.map(({ userId }) => ({ ...news, userId, path: tournamentPath(id) })),
    );
  });
}
