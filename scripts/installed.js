import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";

/**
 * @param {string} lockfile
 * @returns {Record<string, { version?: string, dev?: boolean, optional?: boolean, devOptional?: boolean }>}
 */
function packagesIn(lockfile) {
  return existsSync(lockfile) ? JSON.parse(readFileSync(lockfile, "utf8")).packages : {};
}

/**
 * Whether the packages are there at their locked versions. npm notes what it has installed in a lockfile of its own, as
 * its last step.
 * @param {string} project
 * @param {"all" | "production"} which
 * @returns {boolean}
 */
export function isInstalled(project, which) {
  const installed = packagesIn(join(project, "node_modules", ".package-lock.json"));
  return Object.entries(packagesIn(join(project, "package-lock.json"))).every(([path, locked]) => {
    const mayBeAbsent = locked.optional || (which === "production" && (locked.dev || locked.devOptional));
    return path === "" || mayBeAbsent || installed[path]?.version === locked.version;
  });
}
