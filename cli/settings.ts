import { resolve } from "node:path";
import type { Settings } from "@/server/runtime/config";
import { readEnvFile } from "./env-file";

/** From the environment, and from a `.env` file in the working folder for what the environment leaves unset. */
export async function loadSettings(overrides: Record<string, string> = {}): Promise<Settings> {
  // They go into the environment, because the database's driver reads some of its own from there.
  for (const [name, value] of Object.entries(await readEnvFile(resolve(".env")))) process.env[name] ??= value;
  const { readSettings } = await import("@/server/runtime/config");
  return readSettings({ ...process.env, ...overrides });
}
