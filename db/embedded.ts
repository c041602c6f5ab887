import { closeSync, existsSync, mkdirSync, openSync, renameSync, rmSync } from "node:fs";
import { join } from "node:path";
import { PGlite } from "@electric-sql/pglite";
import { drizzle } from "drizzle-orm/pglite";
import { tryLock } from "fs-native-extensions";
import { extract } from "tar";
import { type Connection, SetupError } from "./connection";

/** The build makes it. This file runs from `db` or, once bundled, from `dist`, and the path is the same from both. */
export const emptyCluster = join(import.meta.dirname, "..", ".empty-database", "cluster.tar.gz");

/** PGlite has no lock of its own, and two processes on one folder lose writes without an error. */
export async function openEmbedded(dataFolder: string): Promise<Connection> {
  const lock = openSync(join(dataFolder, "database.lock"), "a+");
  if (!tryLock(lock)) {
    closeSync(lock);
    throw new SetupError(
      `The data folder ${dataFolder} is in use by another Flotilla. Stop that one, or choose another folder with --data.`,
    );
  }

  const folder = join(dataFolder, "database");
  if (!existsSync(folder)) await createCluster(folder);
  const connection = connectPglite(await PGlite.create(folder));
  return {
    ...connection,
    async close() {
      await connection.close();
      closeSync(lock);
    },
  };
}

export function connectPglite(client: PGlite): Connection {
  return { db: drizzle(client, { casing: "snake_case" }), relay: null, close: () => client.close() };
}

/** Made under another name, so that a first start that is cut short leaves no half-made database behind. */
async function createCluster(folder: string): Promise<void> {
  const unfinished = `${folder}.new`;
  rmSync(unfinished, { recursive: true, force: true });
  mkdirSync(unfinished);
  await extract({ file: emptyCluster, cwd: unfinished, strict: true, preserveOwner: false });
  renameSync(unfinished, folder);
}
