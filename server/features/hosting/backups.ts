import type { Readable, Writable } from "node:stream";
import { pipeline } from "node:stream/promises";
import { readBackup } from "@/db/backup/read-backup";
import { restoreBackup } from "@/db/backup/restore-backup";
import { writeBackup } from "@/db/backup/write-backup";
import type { Database } from "@/db/connection";
import { readMigrations } from "@/db/migrate";
import { prepareDataFolder, requireDatabaseIn } from "@/server/runtime/data-folder";
import { type Folders, migrationsIn } from "@/server/runtime/runtime";
import { askServer } from "./control";

export type Place = { databaseUrl: string | null; folders: Folders };

export async function backUp(place: Place, to: Writable): Promise<void> {
  if (!place.databaseUrl) {
    const answer = await askServer(place.folders.data, { verb: "backup" });
    if (answer) return pipeline(answer, to);
    requireDatabaseIn(place.folders.data);
  }
  await withDatabase(place, (db) => writeBackup(db, readMigrations(migrationsIn(place.folders)), to));
}

/** Returns the number of rows. */
export async function restore(place: Place, from: Readable): Promise<number> {
  const backup = await readBackup(from);
  if (!place.databaseUrl) prepareDataFolder(place.folders.data);
  return withDatabase(place, (db) => restoreBackup(db, readMigrations(migrationsIn(place.folders)), backup));
}

/** As it is: not migrated. */
async function withDatabase<Value>(
  { databaseUrl, folders }: Place,
  work: (db: Database) => Promise<Value>,
): Promise<Value> {
  const { db, close } = databaseUrl
    ? await (await import("@/db/postgres")).connectAlone(databaseUrl)
    : await (await import("@/db/embedded")).openEmbedded(folders.data);
  return work(db).finally(close);
}
