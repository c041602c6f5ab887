// The files of the embedded database, inside the data folder.

import { accessSync, constants, existsSync, lchownSync, readdirSync, statfsSync, statSync } from "node:fs";
import { mkdir, rename, rm } from "node:fs/promises";
import { join } from "node:path";
import { extract } from "tar";
import { fileError } from "./file-error";
import { flushFile, flushFolder } from "./flush";

/** The build makes it. This file runs from `db` or, once bundled, from `dist`, and the path is the same from both. */
export const emptyCluster = join(import.meta.dirname, "..", ".empty-database", "cluster.tar.gz");

export const clusterIn = (dataFolder: string): string => join(dataFolder, "database");
export const lockFileIn = (dataFolder: string): string => join(dataFolder, "database.lock");
export const backupsIn = (dataFolder: string): string => join(dataFolder, "backups");

/** The paths of the daily backups, oldest first. */
export function listDailyBackups(dataFolder: string): string[] {
  const folder = backupsIn(dataFolder);
  const names = existsSync(folder) ? readdirSync(folder) : [];
  return names
    .filter((name) => /^flotilla-\d{4}-\d\d-\d\d\.backup$/.test(name))
    .sort()
    .map((name) => join(folder, name));
}

/** With less than this free, the host is warned. */
export const lowSpaceMb = 512;

export function freeBytesIn(folder: string): number {
  const { bavail, bsize } = statfsSync(folder);
  return bavail * bsize;
}

/** Made under another name, so that a first start that is cut short leaves no half-made database behind. */
export async function createCluster(dataFolder: string): Promise<void> {
  const unfinished = `${clusterIn(dataFolder)}.new`;
  const discard = (): Promise<void> => rm(unfinished, { recursive: true, force: true });
  try {
    await discard();
    await mkdir(unfinished);
    extract({ file: emptyCluster, cwd: unfinished, sync: true, strict: true, preserveOwner: false });
    for (const path of pathsUnder(unfinished)) (statSync(path).isDirectory() ? flushFolder : flushFile)(path);
    await rename(unfinished, clusterIn(dataFolder));
    flushFolder(dataFolder);
  } catch (error) {
    await discard();
    throw fileError("create the database in", dataFolder, error);
  }
}

/** A folder comes before what is in it. Links are not followed. */
function* pathsUnder(folder: string): Generator<string> {
  yield folder;
  for (const entry of readdirSync(folder, { withFileTypes: true })) {
    if (entry.isDirectory()) yield* pathsUnder(join(folder, entry.name));
    else yield join(folder, entry.name);
  }
}

/** PGlite opens a file only when it needs it, so one that is another user's would stop it in the middle of play. */
export function requireAccess(dataFolder: string, mode: "read" | "write"): void {
  for (const path of pathsUnder(clusterIn(dataFolder))) {
    try {
      accessSync(path, mode === "read" ? constants.R_OK : constants.R_OK | constants.W_OK);
    } catch (error) {
      throw fileError(mode, path, error, `Check the owner and the permissions of everything in ${dataFolder}.`);
    }
  }
}

/** Root's new files in a folder that another user owns would keep that user's site from starting. */
export function returnToOwner(dataFolder: string): void {
  const { uid, gid } = statSync(dataFolder);
  if (process.getuid?.() !== 0 || uid === 0) return;
  for (const path of [lockFileIn(dataFolder), ...pathsUnder(clusterIn(dataFolder))]) lchownSync(path, uid, gid);
}
