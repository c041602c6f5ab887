import { spawnSync } from "node:child_process";
import { dirname, join } from "node:path";
import { fileURLToPath } from "node:url";

export const root = join(dirname(fileURLToPath(import.meta.url)), "..");

/**
 * @param {string} program
 * @param {string[]} args
 * @param {import("node:child_process").SpawnSyncOptions} options
 */
function spawnInRoot(program, args, options) {
  // On Windows, npm and npx are batch files, which only a shell can run, and cross-spawn may not be installed yet.
  // Node warns of a list of arguments for a shell, as it does not quote them. Ours need no quotes.
  if (process.platform === "win32" && ["npm", "npx"].includes(program)) {
    return spawnSync([program, ...args].join(" "), { cwd: root, shell: true, ...options });
  }
  return spawnSync(program, args, { cwd: root, ...options });
}

/**
 * Runs a program in the project's folder, and says whether it succeeded.
 * @param {string} program
 * @param {string[]} args
 * @param {import("node:child_process").SpawnSyncOptions} [options]
 * @returns {boolean}
 */
export function run(program, args, options = {}) {
  return spawnInRoot(program, args, { stdio: "inherit", ...options }).status === 0;
}

/**
 * Like `run`, but shows what the program printed only if it failed.
 * @param {string} program
 * @param {string[]} args
 * @param {import("node:child_process").SpawnSyncOptions} [options]
 * @returns {boolean}
 */
export function runQuietly(program, args, options = {}) {
  const { status, stdout, stderr, error } = spawnInRoot(program, args, { maxBuffer: Infinity, ...options });
  if (status !== 0) console.error(error?.message ?? `${stdout}${stderr}`);
  return status === 0;
}

/**
 * @param {string} message
 * @returns {never}
 */
export function fail(message) {
  console.error(message);
  process.exit(1);
}
