// Runs the steps of `npm test`. Each one's output is kept in a file, and a failure ends the run with its causes.

import { spawn } from "node:child_process";
import { once } from "node:events";
import { appendFileSync, existsSync, mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { describeFailure } from "./failures.js";
import { root } from "./run.js";

/** @typedef {[title: string, script: string, ...args: string[]]} Step */

const resultsFolder = join(root, "test-results");

/**
 * A test runner finds where to write its JSON report in `FLOTILLA_TEST_REPORT`.
 * @param {Step} step
 * @param {boolean} showsProgress
 * @returns {Promise<string | null>} what went wrong, if anything did
 */
async function runStep([title, ...args], showsProgress) {
  const stem = join(resultsFolder, title.toLowerCase().replaceAll(" ", "-"));
  const [outputFile, reportFile] = [`${stem}.log`, `${stem}.json`];
  mkdirSync(resultsFolder, { recursive: true });
  writeFileSync(outputFile, "");
  rmSync(reportFile, { force: true });

  const env = { ...process.env, FLOTILLA_TEST_REPORT: reportFile };
  const child = spawn(process.execPath, args, { cwd: root, env, stdio: ["ignore", "pipe", "pipe"] });
  for (const stream of [child.stdout, child.stderr]) {
    stream.on("data", (bytes) => {
      appendFileSync(outputFile, bytes);
      if (showsProgress) process.stdout.write(bytes);
    });
  }
  const [status] = await once(child, "close");

  const output = readFileSync(outputFile, "utf8");
  console.log(`${showsProgress ? "" : output}${title} ${status === 0 ? "passed" : "failed"}.`);
  if (status === 0) return null;
  const report = existsSync(reportFile) ? JSON.parse(readFileSync(reportFile, "utf8")) : {};
  return describeFailure({ title, output, outputFile, report });
}

/**
 * Give several only if each leaves a core idle. Their output is then held until each ends, so that they do not mix.
 * @param {Step[]} steps
 * @returns {Promise<void>}
 */
export async function runSteps(steps) {
  console.log(`\n== ${steps.map(([title]) => title).join("; ")}`);
  const failures = (await Promise.all(steps.map((step) => runStep(step, steps.length === 1)))).filter(Boolean);
  if (failures.length === 0) return;
  // Exiting drops whatever a pipe has not yet taken.
  await new Promise((resolve) => process.stdout.write(`\n${failures.join("\n\n")}\n`, resolve));
  process.exit(1);
}
