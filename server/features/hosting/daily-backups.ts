import { existsSync } from "node:fs";
import { mkdir, rm } from "node:fs/promises";
import { join } from "node:path";
import { and, gt } from "drizzle-orm";
import { writeBackup } from "@/db/backup/write-backup";
import { backupsIn, listDailyBackups } from "@/db/embedded-folder";
import { readMigrations } from "@/db/migrate";
import { isLiveRow, matches } from "@/db/schema/matches";
import { users } from "@/db/schema/users";
import { perRuntime } from "@/server/runtime/per-runtime";
import { migrationsIn, type Runtime } from "@/server/runtime/runtime";
import { writeWhole } from "./write-whole";

const keptBackups = 7;
/** Players who are coming back after a start have this long to show themselves. */
const shortestWaitMs = 30_000;
/** A site that is never quiet still gets its backup. */
const longestWaitMs = 2 * 60 * 60_000;
/** A match in which nothing has happened for this long is not being played. */
const idleMatchMs = 5 * 60_000;

const waitOf = perRuntime((): { since: number | null } => ({ since: null }));

/** Play stops while the embedded database is read, so the day's backup waits for a moment when nobody is playing. */
export async function keepDailyBackups(runtime: Runtime): Promise<void> {
  const { db, folders, log, now } = runtime;
  const folder = backupsIn(folders.data);
  const file = join(folder, `flotilla-${new Date(now()).toISOString().slice(0, 10)}.backup`);
  if (existsSync(file) || (await db.select({ id: users.id }).from(users).limit(1)).length === 0) return;

  const wait = waitOf(runtime);
  wait.since ??= now();
  const waitedMs = now() - wait.since;
  if (waitedMs < shortestWaitMs || (waitedMs < longestWaitMs && (await isAnyonePlaying(runtime)))) return;
  wait.since = null;

  await mkdir(folder, { recursive: true });
  const migrations = readMigrations(migrationsIn(folders));
  // Every day's draft has one name, so that drafts which a crash left behind cannot pile up.
  await writeWhole(file, (to) => writeBackup(db, migrations, to), join(folder, "unfinished.part"));
  log.info({ file }, "Made the daily backup");
  for (const old of listDailyBackups(folders.data).slice(0, -keptBackups)) await rm(old);
}

async function isAnyonePlaying({ db, now }: Runtime): Promise<boolean> {
  const playing = and(isLiveRow, gt(matches.turnStartedAt, now() - idleMatchMs));
  return (await db.$count(matches, playing)) > 0;
}
