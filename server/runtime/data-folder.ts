import { randomBytes } from "node:crypto";
import { accessSync, constants, existsSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { codeOf, SetupError } from "@/db/connection";
import { fileError } from "@/db/file-error";
import { flushFolder, makeFolder } from "@/db/flush";

export function prepareDataFolder(folder: string): void {
  try {
    makeFolder(folder);
    accessSync(folder, constants.W_OK);
  } catch (error) {
    throw fileError("write to the data folder", folder, error, "Put that right, or choose another with --data.");
  }
}

/** The secret that signs sessions, made on first use. */
export function storedSecret(folder: string): string {
  const file = join(folder, "auth-secret");
  if (!existsSync(file)) createSecret(file);
  const secret = readFileSync(file, "utf8").trim();
  if (!secret) throw new SetupError(`${file} is empty. Delete it to get a new secret, which signs everyone out.`);
  return secret;
}

/** The file is never replaced, so processes that start together agree on one secret. */
function createSecret(file: string): void {
  try {
    writeFileSync(file, randomBytes(32).toString("hex"), { flag: "wx", mode: 0o600, flush: true });
    flushFolder(dirname(file));
  } catch (error) {
    if (codeOf(error) === "EEXIST") return;
    rmSync(file, { force: true });
    throw fileError("write", file, error);
  }
}

/** The demo lets anyone sign in, so it takes only a folder that is new or its own. */
export function claimForDemo(folder: string): void {
  prepareDataFolder(folder);
  const marker = join(folder, "demo");
  if (!existsSync(marker) && readdirSync(folder).length > 0) {
    throw new SetupError(`${folder} holds data that is not the demo’s. Choose a new folder with --data.`);
  }
  writeFileSync(marker, "");
}

/** So that a command with a mistyped folder does not make a new site there. */
export function requireDatabaseIn(folder: string): void {
  if (!statSync(join(folder, "database"), { throwIfNoEntry: false })) {
    throw new SetupError(`There is no database in ${folder}. Name the data folder with --data, or set DATABASE_URL.`);
  }
}
