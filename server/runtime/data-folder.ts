import { randomBytes } from "node:crypto";
import {
  accessSync,
  constants,
  existsSync,
  linkSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  rmSync,
  writeFileSync,
} from "node:fs";
import { join } from "node:path";
import { SetupError } from "@/db/connection";

export function prepareDataFolder(folder: string): void {
  try {
    mkdirSync(folder, { recursive: true, mode: 0o700 });
    accessSync(folder, constants.W_OK);
  } catch (error) {
    const { code } = error as NodeJS.ErrnoException;
    throw new SetupError(`Cannot write to the data folder ${folder} (${code}). Choose another with --data.`);
  }
}

/** The secret that signs sessions, made on first use. */
export function storedSecret(folder: string): string {
  const file = join(folder, "auth-secret");
  if (!existsSync(file)) {
    // A link appears whole and never replaces a file, so processes that start together agree on one secret.
    const draft = `${file}.${process.pid}`;
    writeFileSync(draft, randomBytes(32).toString("hex"), { mode: 0o600, flush: true });
    try {
      linkSync(draft, file);
    } catch (error) {
      if (!existsSync(file)) throw error;
    } finally {
      rmSync(draft);
    }
  }
  const secret = readFileSync(file, "utf8").trim();
  if (!secret) throw new SetupError(`${file} is empty. Delete it to get a new secret, which signs everyone out.`);
  return secret;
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
  if (!existsSync(join(folder, "database"))) {
    throw new SetupError(`There is no database in ${folder}. Name the data folder with --data, or set DATABASE_URL.`);
  }
}
