// Every check, from a fresh clone. With --all, a suite that cannot run here is a failure.

import { spawn } from "node:child_process";
import { once } from "node:events";
import { text } from "node:stream/consumers";
import { install, prepare } from "./prepare.js";
import { findChromium, findPostgres } from "./programs.js";
import { fail, root, run } from "./run.js";

/** @typedef {[title: string, script: string, ...args: string[]]} Step */

/**
 * @param {Step} step
 * @returns {void}
 */
function runAlone([title, ...args]) {
  console.log(`\n== ${title}`);
  if (!run(process.execPath, args)) fail(`\n${title} failed.`);
}

/**
 * For steps that each leave a core idle. A step's output is held until it ends, so that they do not mix.
 * @param {Step[]} steps
 * @returns {Promise<void>}
 */
async function runTogether(steps) {
  console.log(`\n== ${steps.map(([title]) => title).join("; ")}`);
  const failures = await Promise.all(
    steps.map(async ([title, ...args]) => {
      const child = spawn(process.execPath, args, { cwd: root, stdio: ["ignore", "pipe", "pipe"] });
      const [output, errors, [status]] = await Promise.all([
        text(child.stdout),
        text(child.stderr),
        once(child, "close"),
      ]);
      console.log(`${output}${errors}${title} ${status === 0 ? "passed" : "failed"}.`);
      return status === 0 ? [] : [title];
    }),
  );
  if (failures.flat().length > 0) fail(`\nFailed: ${failures.flat().join("; ")}.`);
}

/** @returns {Promise<void>} */
async function getChromium() {
  if (await findChromium()) return;
  console.log("\n== Getting Chromium");
  const env = { ...process.env, DEBIAN_FRONTEND: "noninteractive" };
  const fromDebian =
    process.getuid?.() === 0 &&
    run("apt-get", ["update", "-qq"]) &&
    run("apt-get", ["install", "-y", "-qq", "chromium-headless-shell"], { env });
  if (!fromDebian) run("npx", ["--no", "--", "playwright", "install", "chromium"]);
  if (await findChromium()) return;
  fail(
    "The browser tests need Chromium or Chrome. Install one (Debian: sudo apt-get install chromium; macOS: brew install --cask google-chrome), or set FLOTILLA_CHROMIUM to its path.",
  );
}

const leftOut = findPostgres()
  ? null
  : "Left out: every test that needs real Postgres. Install its server programs to run them (Debian: sudo apt-get install postgresql).";
if (leftOut && process.argv.includes("--all")) fail(leftOut);

install();
await runTogether([
  ["Lint", "node_modules/@biomejs/biome/bin/biome", "check", "--error-on-warnings"],
  ["Type check", "node_modules/typescript/bin/tsc"],
]);
await prepare();

const shortChaos = ["chaos", "--players", "12", "--matches", "12"];
/** @type {Step} */
const embeddedChaos = [
  "Chaos on the embedded database",
  "scripts/bench.js",
  ...shortChaos,
  "--faults",
  "4",
  "--embedded",
];
/** @type {Step} */
const postgresChaos = ["Chaos on Postgres", "scripts/bench.js", ...shortChaos, "--faults", "7"];
await runTogether([
  ["Unit and database tests", "node_modules/vitest/vitest.mjs", "run"],
  embeddedChaos,
  ...(leftOut ? [] : [postgresChaos]),
]);

await getChromium();
runAlone(["Browser tests", "node_modules/@playwright/test/cli.js", "test"]);
console.log(`\n${leftOut ?? "Every suite ran and passed."}`);
