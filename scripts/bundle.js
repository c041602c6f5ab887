import { root } from "./run.js";

/**
 * The command, the server and their workers. Splitting keeps the terminal commands from loading the server's packages.
 * @type {import("esbuild").BuildOptions}
 */
export const bundleOptions = {
  absWorkingDir: root,
  entryPoints: { main: "cli/main.ts", worker: "server/worker.ts", "level-hunt": "cli/duel/level-hunt.ts" },
  outdir: "dist",
  bundle: true,
  splitting: true,
  packages: "external",
  platform: "node",
  format: "esm",
  target: "node20",
  logLevel: "warning",
};
