// Builds and runs bench/NAME/main.ts, passing on the other arguments.

import { install, prepare } from "./prepare.js";
import { runTypeScript } from "./run-typescript.js";

const [name = "", ...args] = process.argv.slice(2);

install();
const needsSite = ["chaos", "load", "pages"].includes(name);
if (needsSite) await prepare();
else if (name === "duel") await prepare(["server"]);
await runTypeScript({ main: `bench/${name}/main.ts`, ...(name === "load" && { peer: "bench/peer/server.ts" }) }, args);
