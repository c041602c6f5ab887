// Next reloads pages by itself. This rebuilds the server as its source changes, and restarts it.

import { spawn } from "node:child_process";
import { once } from "node:events";
import { rmSync } from "node:fs";
import { join } from "node:path";
import { bundleOptions } from "./bundle.js";
import { install, prepare } from "./prepare.js";
import { root } from "./run.js";

/** @type {import("node:child_process").ChildProcess | null} */
let server = null;
let isStopping = false;

/** @returns {Promise<void>} */
async function stopServer() {
  if (!server || server.exitCode !== null || server.signalCode !== null) return;
  server.kill();
  await once(server, "exit");
}

/** @returns {Promise<void>} */
async function restartServer() {
  await stopServer();
  if (isStopping) return;
  const args = ["--enable-source-maps", join(root, "dist/main.js"), "serve", "--dev", ...process.argv.slice(2)];
  server = spawn(process.execPath, args, { stdio: "inherit" });
}

install();
await prepare(["database"]);
// The next `npm start` must not take this build for its own.
rmSync(join(root, "dist"), { recursive: true, force: true });
const { context } = await import("esbuild");
const watcher = await context({
  ...bundleOptions,
  sourcemap: true,
  plugins: [
    {
      name: "restart",
      setup: (build) => build.onEnd(({ errors }) => (errors.length === 0 ? restartServer() : undefined)),
    },
  ],
});
await watcher.watch();

for (const signal of ["SIGINT", "SIGTERM"]) {
  process.on(signal, async () => {
    isStopping = true;
    await stopServer();
    process.exit(0);
  });
}
