import { entrants } from "@/db/schema/tournaments";
import { notify } from "@/server/core/inbox/notify";
import { isOutOfPlay } from "@/server/core/matches/admission";
import { insertTournament, settingsOf } from "@/server/features/tournaments/create-tournament";
import { tournamentNotices } from "@/server/features/tournaments/notices";
import type { StoredTournament } from "@/server/features/tournaments/stored-tournament";
import { hasWithdrawn, isInStandings, tournamentPath } from "@/server/features/tournaments/stored-tournament";
import type { Runtime } from "@/server/runtime/runtime";
import type { Transaction } from "@/server/runtime/transaction";
import { isLongAbsent } from "./absence";
import { passFleetsOn } from "./prepared-fleets";
import { nextSeasonStart } from "./rounds";

/** Once a league has ended, and its ranks are set: tells everyone, and opens the next season. */
export async function closeLeague(runtime: Runtime, tx: Transaction, stored: StoredTournament): Promise<void> {
  const { row, organiser } = stored;
  const field = stored.entrants.filter(isInStandings);
  if (row.state === "finished") {
    await notify(
      runtime,
      tx,
      field
        .filter((entrant) => !hasWithdrawn(entrant))
        .map(({ userId, rank }) => ({
          ...tournamentNotices.leagueFinalTable({
            tournament: row.name,
            place: rank ?? field.length,
            count: field.length,
          }),
          userId,
          path: tournamentPath(row.id),
        })),
    );
  }
  const repeats = row.state === "finished" && row.repeat === "season" && organiser && !isOutOfPlay(organiser);
  const next = repeats && row.organiserId ? await openNextSeason(runtime, tx, stored, row.organiserId) : undefined;
  await passFleetsOn(tx, row.id, next);
}

/** Returns it, with each staying player's number in it by their old one. */
async function openNextSeason(
  runtime: Runtime,
  tx: Transaction,
  stored: StoredTournament,
  organiserId: string,
): Promise<{ id: string; numbers: Map<number, number> }> {
  const { row, now } = stored;
  const season = row.season + 1;
  const id = await insertTournament(runtime, tx, organiserId, {
    ...settingsOf(row),
    startsAt: nextSeasonStart(runtime.config, stored),
    season,
    firstSeasonId: row.firstSeasonId ?? row.id,
  });
  row.nextId = id;

  const staying = stored.entrants.filter((entrant) => !hasWithdrawn(entrant) && !isLongAbsent(entrant));
  const numbers = new Map(staying.map(({ number }, place) => [number, place + 1]));
  const entered = staying.map(({ userId, nickname }, place) => ({ userId, nickname, number: place + 1 }));
  if (entered.length > 0)
    await tx
      .insert(entrants)
      .values(entered.map((one) => ({ ...one, tournamentId: id, state: "active" as const, seenAt: now })));
  const news = tournamentNotices.leagueNextSeason({ tournament: row.name, season });
  await notify(
    runtime,
    tx,
    staying.map(({ userId }) => ({ ...news, userId, path: tournamentPath(id) })),
  );
  return { id, numbers };
}
