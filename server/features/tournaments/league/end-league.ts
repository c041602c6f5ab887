import { eq } from "drizzle-orm";
import { entrants } from "@/db/schema/tournaments";
import type { NoticeContent } from "@/server/core/inbox/kinds";
import { notify } from "@/server/core/inbox/notify";
import { isOutOfPlay } from "@/server/core/matches/admission";
import { lockUsers } from "@/server/core/users/lock-users";
import type { Runtime } from "@/server/runtime/runtime";
import type { Transaction } from "@/server/runtime/transaction";
import { insertTournament, settingsOf } from "../create-tournament";
import { tournamentNotices } from "../notices";
import type { Entrant, StoredTournament } from "../stored-tournament";
import { hasWithdrawn, isInStandings, tournamentPath } from "../stored-tournament";
import { isLongAbsent } from "./absence";
import { passFleetsOn } from "./prepared-fleets";
import { nextSeasonStart } from "./rounds";

/** Once a league has ended, and its ranks are set: tells everyone, and opens the next season. */
export async function closeLeague(runtime: Runtime, tx: Transaction, stored: StoredTournament): Promise<void> {
  const { row, organiser } = stored;
  const field = stored.entrants.filter(isInStandings);
  const [tournament, count] = [row.name, field.length];
  const newsFor = ({ rank }: Entrant): NoticeContent =>
    row.state === "finished"
      ? tournamentNotices.leagueFinalTable({ tournament, place: rank ?? count, count })
      : tournamentNotices.leagueCancelled({ tournament });
  const told = field.filter((entrant) => !hasWithdrawn(entrant));
  await notify(
    runtime,
    tx,
    told.map((entrant) => ({ ...newsFor(entrant), userId: entrant.userId, path: tournamentPath(row.id) })),
  );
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

  // A guest who signs in gets another id without the tournament's lock, so the ids are read again under the users' own.
  await lockUsers(
    tx,
    stored.entrants.map(({ userId }) => userId),
  );
  const latest = await tx.select().from(entrants).where(eq(entrants.tournamentId, row.id));
  const staying = stored.entrants.flatMap((entrant) => {
    const current = latest.find(({ number }) => number === entrant.number);
    return current && ![current, entrant].some(hasWithdrawn) && !isLongAbsent(entrant)
      ? { ...entrant, userId: current.userId }
      : [];
  });
  const numbers = new Map(staying.map(({ number }, place) => [number, place + 1]));
  // Missed rounds are carried over, or a short season that everyone has abandoned would repeat for ever.
  const entered = staying.map(({ userId, nickname, missedInRow }, place) => ({
    userId,
    nickname,
    missedInRow,
    number: place + 1,
  }));
  if (entered.length > 0)
    await tx
      .insert(entrants)
      .values(entered.map((one) => ({ ...one, tournamentId: id, state: "active" as const, seenAt: now })));
  const about = { tournament: row.name, season };
  const dropped = stored.entrants.filter((entrant) => !hasWithdrawn(entrant) && isLongAbsent(entrant));
  await notify(runtime, tx, [
    ...staying.map(({ userId }) => ({
      ...tournamentNotices.leagueNextSeason(about),
      userId,
      path: tournamentPath(id),
    })),
    ...dropped.map(({ userId }) => ({ ...tournamentNotices.leagueLeftOut(about), userId, path: tournamentPath(id) })),
  ]);
  return { id, numbers };
}
