import { TZDate } from "@date-fns/tz";
import { and, eq, isNull } from "drizzle-orm";
import { tournaments } from "@/db/schema/tournaments";
import { botRules } from "@/engine/ladder";
import { isOutOfPlay } from "@/server/core/matches/admission";
import { lockUsers } from "@/server/core/users/lock-users";
import type { Viewer } from "@/server/core/users/session";
import { refusal } from "@/server/refusals/refusal";
import { dayMs } from "@/server/runtime/calendar";
import { newId } from "@/server/runtime/id";
import type { Runtime } from "@/server/runtime/runtime";
import type { Transaction } from "@/server/runtime/transaction";
import { inTransaction } from "@/server/runtime/transaction";
import { setAlarm } from "./schedule-step";
import type { StoredEvent, TournamentRow } from "./stored-event";

/** What the organiser chooses. */
const settingNames = [
  "name",
  "format",
  "rules",
  "ranked",
  "clock",
  "listed",
  "bots",
  "repeat",
  "timeZone",
  "startsAt",
  "minutes",
  "rounds",
  "bestOf",
  "breakSeconds",
] as const;

export type TournamentSettings = Pick<TournamentRow, (typeof settingNames)[number]>;

const mostUnfinished = 20;
/** A form takes a while to send, and a device's clock can be a little slow. */
const startGraceMs = 5 * 60_000;
/** A tournament that still has nobody to pair this long after its time is cancelled. */
const waitsForPlayersMs = 60 * 60_000;
/** And so is one that its organiser has not started. */
const waitsForOrganiserMs = 30 * dayMs;

export function lapsesAt({ startsAt, createdAt }: Pick<TournamentRow, "startsAt" | "createdAt">): number {
  return startsAt === null ? createdAt + waitsForOrganiserMs : startsAt + waitsForPlayersMs;
}

export async function createTournament(
  runtime: Runtime,
  viewer: Viewer,
  settings: TournamentSettings,
): Promise<{ id: string }> {
  if (settings.startsAt !== null && settings.startsAt < runtime.now() - startGraceMs) throw refusal("startInPast");
  if (settings.bots && settings.ranked && settings.rules !== botRules) throw refusal("botsPlayClassic");
  return { id: await inTransaction(runtime, (tx) => openFor(runtime, tx, viewer.id, settings)) };
}

export async function openFor(
  runtime: Runtime,
  tx: Transaction,
  organiserId: string,
  settings: TournamentSettings,
): Promise<string> {
  await lockUsers(tx, [organiserId]);
  const unfinished = await tx.$count(
    tournaments,
    and(eq(tournaments.organiserId, organiserId), isNull(tournaments.endedAt), isNull(tournaments.removedAt)),
  );
  if (unfinished >= mostUnfinished) throw refusal("tooManyTournaments", { most: mostUnfinished });
  return insertTournament(runtime, tx, organiserId, settings);
}

async function insertTournament(
  runtime: Runtime,
  tx: Transaction,
  organiserId: string,
  settings: TournamentSettings,
): Promise<string> {
  const row = { ...settings, id: newId(), organiserId, state: "open" as const, createdAt: runtime.now() };
  await tx.insert(tournaments).values(row);
  await setAlarm(runtime, tx, row.id, row.startsAt ?? lapsesAt(row));
  return row.id;
}

export function settingsOf(row: TournamentRow): TournamentSettings {
  return Object.fromEntries(settingNames.map((name) => [name, row[name]])) as TournamentSettings;
}

/** Opens the next of an event that repeats, at the same time of day. Days on which the site was down are skipped. */
export async function openRepeat(runtime: Runtime, tx: Transaction, { row, organiser }: StoredEvent): Promise<void> {
  if (row.repeat === null || row.organiserId === null || !organiser || isOutOfPlay(organiser)) return;
  const next = new TZDate(row.startsAt ?? runtime.now(), row.timeZone);
  do next.setDate(next.getDate() + (row.repeat === "daily" ? 1 : 7));
  while (next.getTime() <= runtime.now());
  row.nextId = await insertTournament(runtime, tx, row.organiserId, { ...settingsOf(row), startsAt: next.getTime() });
}
