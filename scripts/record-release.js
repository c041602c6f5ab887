import { install } from "./prepare.js";
import { runTypeScript } from "./run-typescript.js";

install();
await runTypeScript({ main: "releases/record/main.ts" }, process.argv.slice(2));
