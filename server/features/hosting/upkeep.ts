// What a Postgres server would do for itself, or its owner for it, and the embedded database does not.

import { existsSync } from "node:fs";
import { mkdir, readdir, rm } from "node:fs/promises";
import { join } from "node:path";
import { sql } from "drizzle-orm";
import { writeBackup } from "@/db/backup/write-backup";
import { readMigrations } from "@/db/migrate";
import { users } from "@/db/schema/users";
import { migrationsIn, type Runtime } from "@/server/runtime/runtime";
import { writeWhole } from "./write-whole";

const keptBackups = 7;
const dailyName = /^flotilla-\d{4}-\d\d-\d\d\.backup$/;

/** Each shot leaves an old version of its match behind. */
export async function vacuum({ db }: Runtime): Promise<void> {
  await db.execute(sql`vacuum (analyze)`);
  await db.execute(sql`checkpoint`);
}

export function backUpTo({ db, folders }: Runtime, file: string): Promise<void> {
  return writeWhole(file, (to) => writeBackup(db, readMigrations(migrationsIn(folders)), to));
}

export async function keepDailyBackups(runtime: Runtime): Promise<void> {
  const folder = join(runtime.folders.data, "backups");
  const file = join(folder, `flotilla-${new Date(runtime.now()).toISOString().slice(0, 10)}.backup`);
  const [anyone] = await runtime.db.select({ id: users.id }).from(users).limit(1);
  if (!anyone || existsSync(file)) return;
  await mkdir(folder, { recursive: true });
  await backUpTo(runtime, file);
  runtime.log.info({ file }, "Made the daily backup");
  const daily = (await readdir(folder)).filter((name) => dailyName.test(name)).sort();
  for (const name of daily.slice(0, -keptBackups)) await rm(join(folder, name));
}
