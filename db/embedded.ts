import { closeSync, existsSync, openSync, readdirSync, writeSync } from "node:fs";
import { cp } from "node:fs/promises";
import { join } from "node:path";
import { PGlite } from "@electric-sql/pglite";
import { drizzle } from "drizzle-orm/pglite";
import { tryLock } from "fs-native-extensions";
import { type Connection, causeOf, SetupError } from "./connection";
import { explainFailure, fatalErrorIn } from "./embedded-faults";
import { flushingOptions } from "./embedded-flushing";
import { clusterIn, createCluster, lockFileIn, requireAccess, returnToOwner } from "./embedded-folder";
import { fileError } from "./file-error";
import { migrate } from "./migrate";

/** Opens and migrates it, as a server does. */
export async function connectEmbedded(dataFolder: string, migrationsFolder: string): Promise<Connection> {
  const connection = await openEmbedded(dataFolder);
  await migrate(connection.db, migrationsFolder).catch(async (error: unknown) => {
    await connection.close();
    throw error instanceof SetupError ? error : explainFailure(dataFolder, causeOf(error));
  });
  return connection;
}

/** Creates it if there is none, and migrates nothing. */
export async function openEmbedded(dataFolder: string): Promise<Connection> {
  const lock = takeLock(dataFolder, "write");
  try {
    const cluster = clusterIn(dataFolder);
    if (!existsSync(cluster) || readdirSync(cluster).length === 0) await createCluster(dataFolder);
    requireAccess(dataFolder, "write");
    const connection = await startPglite(dataFolder, dataFolder);
    return {
      ...connection,
      async close() {
        await connection.close();
        returnToOwner(dataFolder);
        closeSync(lock);
      },
    };
  } catch (error) {
    closeSync(lock);
    throw error;
  }
}

/**
 * Opens a copy in `scratchFolder`, which the caller deletes. Postgres writes even when it is only read, so this is what
 * leaves a site untouched, and what works when its folder is read-only or its disk full.
 */
export async function openEmbeddedCopy(dataFolder: string, scratchFolder: string): Promise<Connection> {
  const lock = existsSync(lockFileIn(dataFolder)) ? takeLock(dataFolder, "read") : null;
  try {
    requireAccess(dataFolder, "read");
    await cp(clusterIn(dataFolder), clusterIn(scratchFolder), { recursive: true }).catch((error: unknown) => {
      throw fileError("make a working copy of the database in", scratchFolder, error);
    });
  } finally {
    if (lock !== null) closeSync(lock);
  }
  return startPglite(dataFolder, scratchFolder);
}

export function connectPglite(client: PGlite): Connection {
  const db = drizzle(client, { casing: "snake_case" });
  return { db, movesDb: db, relay: null, close: () => client.close() };
}

/** PGlite has no lock of its own, and two processes on one folder lose writes without an error. */
function takeLock(dataFolder: string, mode: "read" | "write"): number {
  const lock = openSync(lockFileIn(dataFolder), mode === "read" ? "r" : "a+");
  if (tryLock(lock, { shared: mode === "read" })) return lock;
  closeSync(lock);
  throw new SetupError(
    `The data folder ${dataFolder} is in use by another Flotilla. Stop that one, or choose another folder with --data.`,
  );
}

async function startPglite(dataFolder: string, workingFolder: string): Promise<Connection> {
  const explain = (cause: string): SetupError => explainFailure(dataFolder, cause, workingFolder);
  const cluster = clusterIn(workingFolder);
  // Without this file, PGlite would create a new database over the old one.
  if (!existsSync(join(cluster, "PG_VERSION"))) throw explain("its file PG_VERSION is missing");

  let isOpen = false;
  let fatalError: string | undefined;
  function onStderr(line: string): boolean {
    fatalError ??= fatalErrorIn(line);
    if (!fatalError || !isOpen) return false;
    // After a fatal error PGlite loops for ever and no other code runs, so the process must end from inside this call.
    writeSync(process.stderr.fd, `${explain(fatalError).message}\n`);
    process.exit(1);
  }
  const { fs, startParams } = flushingOptions(cluster);
  // The usual 128 MB would all be taken at once, and the system caches the files anyway.
  startParams.push("-c", "shared_buffers=16MB");
  const client = await PGlite.create({ fs, onStderr, startParams }).catch((error: unknown) => {
    throw explain(fatalError ?? causeOf(error));
  });
  isOpen = true;
  return connectPglite(client);
}
