import { createHash } from "node:crypto";
import { existsSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { root } from "./run.js";

/** @typedef {{ folder: string, sources: string[], make: () => unknown }} Part */

const stampName = ".flotilla-stamp";
const testFile = /\.test\.ts$|(^|[\\/])testing[\\/]/;

/**
 * By content and not by time, so that switching branches and back rebuilds nothing.
 * @param {string[]} sources files and folders
 * @returns {string}
 */
function fingerprint(sources) {
  const hash = createHash("sha256");
  for (const source of sources) {
    const inside = statSync(join(root, source)).isDirectory()
      ? readdirSync(join(root, source), { recursive: true, encoding: "utf8" }).sort()
      : [""];
    for (const name of inside.filter((path) => !testFile.test(path))) {
      const path = join(root, source, name);
      if (statSync(path).isFile()) hash.update(`${source}/${name}\0`).update(readFileSync(path));
    }
  }
  return hash.digest("hex");
}

/**
 * Whether the folder was last made, to the end, from these same sources.
 * @param {Part} part
 * @returns {boolean}
 */
export function isUpToDate({ folder, sources }) {
  const stamp = join(root, folder, stampName);
  return existsSync(stamp) && readFileSync(stamp, "utf8") === fingerprint(sources);
}

/**
 * @param {Part} part
 * @returns {Promise<void>}
 */
export async function makeIfStale(part) {
  if (isUpToDate(part)) return;
  const stamp = join(root, part.folder, stampName);
  const current = fingerprint(part.sources);
  rmSync(stamp, { force: true });
  await part.make();
  writeFileSync(stamp, current);
}
