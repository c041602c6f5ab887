import { TZDate } from "@date-fns/tz";
import { and, eq, isNull } from "drizzle-orm";
import { tournaments } from "@/db/schema/tournaments";
import { botRules } from "@/engine/ladder";
import { isOutOfPlay } from "@/server/core/matches/admission";
import { refusalOfRules } from "@/server/core/matches/check-rules";
import { inTimedTransaction, momentOf } from "@/server/core/matches/timed-transaction";
import { lockUsers } from "@/server/core/users/lock-users";
import type { Viewer } from "@/server/core/users/session";
import { dayMs, isTimeZone } from "@/server/runtime/calendar";
import { newId } from "@/server/runtime/id";
import type { Runtime } from "@/server/runtime/runtime";
import type { Transaction } from "@/server/runtime/transaction";
import { lapsesAt } from "./deadlines";
import { checkPace } from "./league/check-settings";
import { tournamentRefusals } from "./refusals";
import { setAlarm } from "./schedule-step";
import type { StoredTournament, TournamentRow } from "./stored-tournament";

/** What the organiser chooses. */
const settingNames = [
  "name",
  "format",
  "rules",
  "ranked",
  "clock",
  "listed",
  "bots",
  "pace",
  "days",
  "skipsWeekends",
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
/** How far in the past a start time may be, since a form takes a while to send and a device's clock can be slow. */
const startGraceMs = 5 * 60_000;

export async function createTournament(
  runtime: Runtime,
  viewer: Viewer,
  settings: TournamentSettings,
): Promise<{ id: string }> {
  if (settings.startsAt !== null && settings.startsAt < runtime.now() - startGraceMs)
    throw tournamentRefusals.startInPast();
  checkPace(settings);
  const refused = refusalOfRules(settings.rules, {
    ranked: settings.ranked,
    isAnytime: settings.pace === "anytime",
    hasBot: settings.bots,
  });
  if (refused) throw refused;
  if (settings.bots && settings.ranked && settings.rules !== botRules) throw tournamentRefusals.botsPlayClassic();

  return { id: await inTimedTransaction(runtime, (tx) => openFor(runtime, tx, viewer.id, settings)) };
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
  if (unfinished >= mostUnfinished) throw tournamentRefusals.tooManyTournaments({ most: mostUnfinished });
  return insertTournament(runtime, tx, organiserId, settings);
}

export async function insertTournament(
  runtime: Runtime,
  tx: Transaction,
  organiserId: string,
  settings: TournamentSettings & Partial<Pick<TournamentRow, "repeatsFrom" | "season" | "firstSeasonId">>,
): Promise<string> {
  const { now: createdAt, downtimeMs } = momentOf(runtime);
  const row = { ...settings, id: newId(), organiserId, state: "open" as const, createdAt, downtimeMs, timeAddedMs: 0 };
  await tx.insert(tournaments).values(row);
  await setAlarm(runtime, tx, row.id, row.startsAt ?? lapsesAt(row));
  return row.id;
}

export function settingsOf(row: TournamentRow): TournamentSettings {
  return Object.fromEntries(settingNames.map((name) => [name, row[name]])) as TournamentSettings;
}

/** Opens the next of a tournament that repeats. Days on which the site was down are skipped. */
export async function openRepeat(
  runtime: Runtime,
  tx: Transaction,
  { row, organiser, now }: StoredTournament,
): Promise<void> {
  if (
    row.repeat === null ||
    row.repeat === "season" ||
    row.organiserId === null ||
    !organiser ||
    isOutOfPlay(organiser)
  )
    return;
  const repeatsFrom = row.repeatsFrom ?? row.startsAt ?? now;
  // Searches from half a day after this start, so that a daylight-saving shift cannot pick the same day again.
  const after = Math.max(now, (row.startsAt ?? now) + dayMs / 2);
  const startsAt = nextRepeat(repeatsFrom, row.repeat === "daily" ? 1 : 7, row.timeZone, after);
  row.nextId = await insertTournament(runtime, tx, row.organiserId, { ...settingsOf(row), startsAt, repeatsFrom });
}

/** The first repeat after that time, at the time of day of `first`. */
function nextRepeat(first: number, everyDays: number, timeZone: string, after: number): number {
  // Earlier releases stored some names that are no zone.
  const zone = isTimeZone(timeZone) ? timeZone : "UTC";
  for (let count = Math.floor((after - first) / (everyDays * dayMs)); ; count += 1) {
    const next = new TZDate(first, zone);
    next.setDate(next.getDate() + count * everyDays);
    if (next.getTime() > after) return next.getTime();
  }
}
