import { spawnSync } from "node:child_process";
import { dirname, join } from "node:path";
import { fileURLToPath } from "node:url";

export const root = join(dirname(fileURLToPath(import.meta.url)), "..");

/**
 * Runs a program in the project's folder, and says whether it succeeded.
 * @param {string} program
 * @param {string[]} args
 * @param {import("node:child_process").SpawnSyncOptions} [options]
 * @returns {boolean}
 */
export function run(program, args, options = {}) {
  // On Windows, npm and npx are batch files, which only a shell can run.
  const shell = process.platform === "win32" && ["npm", "npx"].includes(program);
  return spawnSync(program, args, { cwd: root, stdio: "inherit", shell, ...options }).status === 0;
}

/**
 * @param {string} message
 * @returns {never}
 */
export function fail(message) {
  console.error(message);
  process.exit(1);
}
