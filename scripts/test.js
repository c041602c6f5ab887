// Every check, from a fresh clone. With --all, a suite that cannot run here is a failure.

import { install, prepare } from "./prepare.js";
import { findChromium, findPostgres } from "./programs.js";
import { fail, run } from "./run.js";

/**
 * @param {string} title
 * @param {string[]} command
 * @returns {void}
 */
function step(title, command) {
  console.log(`\n== ${title}`);
  const [program, ...args] = command;
  const passed = program === "node" ? run(process.execPath, args) : run("npx", ["--no", "--", ...command]);
  if (!passed) fail(`\n${title} failed.`);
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
step("Lint", ["biome", "check", "--error-on-warnings"]);
step("Type check", ["tsc"]);
await prepare();
step("Unit and database tests", ["vitest", "run"]);
const shortChaos = ["node", "scripts/bench.js", "chaos", "--players", "12", "--matches", "12"];
if (!leftOut) step("Chaos on Postgres", [...shortChaos, "--faults", "4"]);
step("Chaos on the embedded database", [...shortChaos, "--faults", "3", "--embedded"]);
await getChromium();
step("Browser tests", ["playwright", "test"]);
console.log(`\n${leftOut ?? "Every suite ran and passed."}`);
