import { mkdir } from "node:fs/promises";
import type { Readable, Writable } from "node:stream";
import { pipeline } from "node:stream/promises";
import { readBackup } from "@/db/backup/read-backup";
import { restoreBackup } from "@/db/backup/restore-backup";
import { writeBackup } from "@/db/backup/write-backup";
import { type Connection, causeOf, codeOf, isDiskFull, SetupError } from "@/db/connection";
import { readMigrations } from "@/db/migrate";
import { prepareDataFolder, requireDatabaseIn } from "@/server/runtime/data-folder";
import { type Folders, migrationsIn } from "@/server/runtime/runtime";
import { askServer, patienceSeconds } from "./control";
import { withScratchPath } from "./scratch-path";

export type Place = { databaseUrl: string | null; folders: Folders };

/** It only reads the site. A stopped embedded database is first copied to `scratchFolder`, which is then deleted. */
export async function backUp({ databaseUrl, folders }: Place, to: Writable, scratchFolder: string): Promise<void> {
  const writeFrom = ({ db, close }: Connection): Promise<void> =>
    writeBackup(db, readMigrations(migrationsIn(folders)), to).finally(close);

  if (databaseUrl) {
    const { connectAlone } = await import("@/db/postgres");
    return writeFrom(await connectAlone(databaseUrl, { querySeconds: patienceSeconds })).catch(explainSilence);
  }
  const answer = await askServer(folders.data, { verb: "backup" });
  if (answer) return pipeline(answer, to).catch(explainSilence);

  requireDatabaseIn(folders.data);
  const { openEmbeddedCopy } = await import("@/db/embedded");
  await withScratchPath(scratchFolder, async () => {
    await mkdir(scratchFolder, { mode: 0o700 });
    await writeFrom(await openEmbeddedCopy(folders.data, scratchFolder));
  });
}

function explainSilence(error: unknown): never {
  if (!/^(ECONNRESET|QUERY_TIMEOUT|CANCEL_UNANSWERED|CONNECTION_\w+)$/.test(codeOf(error))) throw error;
  throw new SetupError(
    `The server stopped answering (${causeOf(error)}), so no backup was made. Check it, and try again.`,
  );
}

/** Returns the number of rows. */
export async function restore({ databaseUrl, folders }: Place, from: Readable): Promise<number> {
  const backup = await readBackup(from);
  if (!databaseUrl) prepareDataFolder(folders.data);
  const { db, close } = databaseUrl
    ? await (await import("@/db/postgres")).connectAlone(databaseUrl)
    : await (await import("@/db/embedded")).openEmbedded(folders.data);
  try {
    return await restoreBackup(db, readMigrations(migrationsIn(folders)), backup);
  } catch (error) {
    if (!isDiskFull(error)) throw error;
    const place = databaseUrl ? "the database" : folders.data;
    throw new SetupError(
      `The disk that holds ${place} is full, so nothing was restored. Free some space, and try again.`,
    );
  } finally {
    await close();
  }
}
