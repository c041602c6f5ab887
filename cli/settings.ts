import { readFileSync, statSync } from "node:fs";
import { resolve } from "node:path";
import { parseEnv } from "node:util";
import { fileError } from "@/db/file-error";
import type { Settings } from "@/server/runtime/config";

/** From the environment, and from a `.env` file in the working folder for what the environment leaves unset. */
export async function loadSettings(overrides: Record<string, string> = {}): Promise<Settings> {
  // They go into the environment, because the database's driver reads some of its own from there.
  for (const [name, value] of Object.entries(readEnvFile(resolve(".env")))) process.env[name] ??= value;
  const { readSettings } = await import("@/server/runtime/config");
  return readSettings({ ...process.env, ...overrides });
}

function readEnvFile(file: string): NodeJS.Dict<string> {
  if (!statSync(file, { throwIfNoEntry: false })?.isFile()) return {};
  try {
    // The decoder drops the byte order mark that some Windows editors write.
    return parseEnv(new TextDecoder().decode(readFileSync(file))) as NodeJS.Dict<string>;
  } catch (error) {
    throw fileError("read", file, error);
  }
}
