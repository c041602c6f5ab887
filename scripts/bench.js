// Builds and runs bench/NAME/main.ts, passing on the other arguments.

import { rmSync } from "node:fs";
import { join } from "node:path";
import { bundleOptions } from "./bundle.js";
import { install, prepare } from "./prepare.js";
import { root, run } from "./run.js";

const [name = "", ...args] = process.argv.slice(2);
const outdir = join(root, "node_modules", ".cache", "flotilla-bench", String(process.pid));

const needsSite = ["chaos", "load", "pages"].includes(name);
if (needsSite) await prepare();
else install();
const { build } = await import("esbuild");
await build({
  ...bundleOptions,
  entryPoints: { main: `bench/${name}/main.ts`, ...(name === "load" && { peer: "bench/peer/server.ts" }) },
  outdir,
  splitting: false,
  outExtension: { ".js": ".mjs" },
});
const succeeded = run(process.execPath, [join(outdir, "main.mjs"), ...args]);
rmSync(outdir, { recursive: true });
process.exit(succeeded ? 0 : 1);
