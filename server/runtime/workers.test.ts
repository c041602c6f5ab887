import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { getPriority, tmpdir } from "node:os";
import { join } from "node:path";
import { build } from "esbuild";
import { pino } from "pino";
import { expect, onTestFinished, test } from "vitest";
import { validateFleet } from "@/engine/rules/fleet";
import { ruleSets } from "@/engine/rules/rule-set";
import { openWorkers } from "./workers";

async function oneThread(writeWorker) {
  const folder = mkdtempSync(join(tmpdir(), "flotilla-worker-"));
  const filename = join(folder, "worker.mjs");
  await writeWorker(filename);
  const workers = openWorkers(filename, pino({ level: "silent" }), 1);
  onTestFinished(() => workers.close().then(() => rmSync(folder, { recursive: true })));
  return workers;
}

const echo = (filename) =>
  writeFileSync(filename, `export default ({ input }) => (input === "crash" ? process.exit(1) : input);`);

test("the built worker runs tasks, and leaves the main thread's priority alone", async () => {
  const priority = getPriority();
  const workers = await oneThread((outfile) =>
    build({
      entryPoints: ["server/runtime/worker.ts"],
      outfile,
      bundle: true,
      external: ["next"],
      platform: "node",
      format: "esm",
    }),
  );
  const fleet = await workers.run("computerFleet", { level: "admiral", rules: "russian" });
  expect(validateFleet(ruleSets.russian, fleet).ok).toBe(true);
  expect(getPriority()).toBe(priority);
});

test("waiting tasks run by priority, and then in order", async () => {
  const workers = await oneThread(echo);
  const done = [];
  const names = ["computerFleet", "computerFleet", "computerShot", "computerFleet", "computerShot"];
  await Promise.all(names.map(async (name, index) => done.push(await workers.run(name, index))));
  // The first may or may not have found the thread ready before the others came.
  expect(done.filter((index) => index !== 0)).toEqual([2, 4, 1, 3]);
});

test("a thread that dies fails its own task only", async () => {
  const workers = await oneThread(echo);
  const results = await Promise.allSettled(["crash", "next"].map((input) => workers.run("computerShot", input)));
  expect(results).toMatchObject([{ status: "rejected" }, { value: "next" }]);
});
