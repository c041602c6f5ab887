import { createHash } from "node:crypto";
import { existsSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { root } from "./run.js";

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
 * Makes a folder unless it was last made, to the end, from these same sources.
 * @param {string} folder
 * @param {string[]} sources
 * @param {() => unknown} make
 * @returns {Promise<void>}
 */
export async function makeIfStale(folder, sources, make) {
  const stamp = join(root, folder, ".flotilla-stamp");
  const current = fingerprint(sources);
  if (existsSync(stamp) && readFileSync(stamp, "utf8") === current) return;
  rmSync(stamp, { force: true });
  await make();
  writeFileSync(stamp, current);
}
