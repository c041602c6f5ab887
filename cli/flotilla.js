#!/usr/bin/env node
// Plain JavaScript with no dependencies, because in a fresh clone it runs before anything is installed or built.

import { existsSync } from "node:fs";

const isCheckout = existsSync(new URL("../scripts/prepare.js", import.meta.url));
if (isCheckout) {
  const { prepare } = await import("../scripts/prepare.js");
  const command = process.argv.includes("--help") ? "help" : process.argv[2];
  if (command === "serve" || command === "demo") await prepare();
  else await prepare(command === "restore" ? ["server", "database"] : ["server"]);
}
await import(new URL("../dist/main.js", import.meta.url).href);
