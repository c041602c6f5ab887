import { existsSync } from "node:fs";
import { rm } from "node:fs/promises";
import { join } from "node:path";
import { addAbortSignal } from "node:stream";
import { and, gt } from "drizzle-orm";
import { writeBackup } from "@/db/backup/write-backup";
import { backupsIn, listDailyBackups } from "@/db/embedded-folder";
import { makeFolder } from "@/db/flush";
import { readMigrations } from "@/db/migrate";
import { isLiveRow, matches } from "@/db/schema/matches";
import { users } from "@/db/schema/users";
import { dayMs } from "@/server/runtime/calendar";
import { type Job, pendingJobs, scheduleJob } from "@/server/runtime/jobs";
import { perRuntime } from "@/server/runtime/per-runtime";
import { migrationsIn, type Runtime } from "@/server/runtime/runtime";
import { inTransaction } from "@/server/runtime/transaction";
import { writeWhole } from "./write-whole";

const keptBackups = 7;
const lookAgainMs = 60_000;
/** A site that is never quiet still gets its backup. */
const longestWaitMs = 2 * 60 * 60_000;
/** A match in which nothing has happened for this long is not being played. */
const idleMatchMs = 5 * 60_000;

const waitOf = perRuntime((): { since: number | null } => ({ since: null }));

/** One job for the site, which schedules itself again. So however many processes there are, one makes each day's backup. */
export const dailyBackupJob: Job<object> = {
  kind: "daily backup",
  timeLimitMs: 12 * 60 * 60_000,
  // Backups must go on, however long the disk is full.
  mostTries: 100_000,
  atOnce: 1,
  async run(runtime, { signal }) {
    // This one was scheduled before they were turned off.
    if (!runtime.config.makesDailyBackups) return;
    const now = runtime.now();
    const file = join(backupsIn(runtime.folders.data), `flotilla-${new Date(now).toISOString().slice(0, 10)}.backup`);
    if (!existsSync(file)) {
      if (await mustWait(runtime)) return scheduleBackup(runtime, now + lookAgainMs);
      await makeBackup(runtime, file, signal);
    }
    await scheduleBackup(runtime, now - (now % dayMs) + dayMs);
  },
};

function scheduleBackup(runtime: Runtime, dueAt: number): Promise<void> {
  return inTransaction(runtime, (tx) => scheduleJob(runtime, tx, dailyBackupJob, { key: "site", input: {}, dueAt }));
}

/** For a site that has not had one yet, or that has had them turned off. */
export async function startDailyBackups(runtime: Runtime): Promise<void> {
  if (!runtime.config.makesDailyBackups) return;
  if ((await pendingJobs(runtime.db, dailyBackupJob)).length === 0) await scheduleBackup(runtime, runtime.now());
}

/** Play stops while the embedded database is read, so its backup waits for a moment when nobody is playing. */
async function mustWait(runtime: Runtime): Promise<boolean> {
  const { db, config, now } = runtime;
  if ((await db.select({ id: users.id }).from(users).limit(1)).length === 0) return true;
  if (config.databaseUrl) return false;
  const wait = waitOf(runtime);
  // The first look always waits, so that players who are coming back after a start can show themselves.
  const isFirstLook = wait.since === null;
  wait.since ??= now();
  const playing = and(isLiveRow, gt(matches.turnStartedAt, now() - idleMatchMs));
  if (isFirstLook || (now() - wait.since < longestWaitMs && (await db.$count(matches, playing)) > 0)) return true;
  wait.since = null;
  return false;
}

async function makeBackup({ db, folders, log }: Runtime, file: string, signal: AbortSignal): Promise<void> {
  const folder = backupsIn(folders.data);
  makeFolder(folder);
  const migrations = readMigrations(migrationsIn(folders));
  // Every day's draft has one name, so that drafts which a crash left behind cannot pile up.
  const draft = join(folder, "unfinished.part");
  await writeWhole(file, (to) => writeBackup(db, migrations, addAbortSignal(signal, to)), draft);
  log.info({ file }, "Made the daily backup");
  for (const old of listDailyBackups(folders.data).slice(0, -keptBackups)) await rm(old);
}
