import { rmSync } from "node:fs";
import { join } from "node:path";
import { bundleOptions } from "./bundle.js";
import { root, run } from "./run.js";

/**
 * Bundles a developer's program, runs its `main`, and exits as that did.
 * @param {{ main: string } & Record<string, string>} entryPoints
 * @param {string[]} args
 * @returns {Promise<never>}
 */
export async function runTypeScript(entryPoints, args) {
  const outdir = join(root, "node_modules", ".cache", "flotilla-programs", String(process.pid));
  const { build } = await import("esbuild");
  await build({ ...bundleOptions, entryPoints, outdir, splitting: false, outExtension: { ".js": ".mjs" } });
  const succeeded = run(process.execPath, [join(outdir, "main.mjs"), ...args]);
  rmSync(outdir, { recursive: true });
  process.exit(succeeded ? 0 : 1);
}
