import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { getPriority, tmpdir } from "node:os";
import { join } from "node:path";
import { build } from "esbuild";
import { pino } from "pino";
import { expect, onTestFinished, test } from "vitest";
import { validateFleet } from "@/engine/rules/fleet";
import { presets } from "@/engine/rules/rule-set";
import { computerFleetTask, computerMoveTask } from "@/server/features/computer/tasks";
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
  writeFileSync(
    filename,
    `export default ({ input }) => {
      if (input === "crash") process.exit(1);
      while (input === "hang");
      return input;
    };`,
  );

test("the built worker runs tasks, and leaves the main thread's priority alone", async () => {
  const priority = getPriority();
  const workers = await oneThread((outfile) =>
    build({
      entryPoints: ["server/worker.ts"],
      outfile,
      bundle: true,
      platform: "node",
      format: "esm",
    }),
  );
  const fleet = await workers.run(computerFleetTask, { level: "admiral", rules: "russian" });
  expect(validateFleet(presets.russian, fleet).ok).toBe(true);
  expect(getPriority()).toBe(priority);
});

test("waiting tasks run by priority, and then in order", async () => {
  const workers = await oneThread(echo);
  const done = [];
  const tasks = [computerFleetTask, computerFleetTask, computerMoveTask, computerFleetTask, computerMoveTask];
  await Promise.all(tasks.map(async (task, index) => done.push(await workers.run(task, index))));
  expect(done).toEqual([0, 2, 4, 1, 3]);
});

test("a thread that dies fails its own task only", async () => {
  const workers = await oneThread(echo);
  const results = await Promise.allSettled(["crash", "next"].map((input) => workers.run(computerMoveTask, input)));
  expect(results).toMatchObject([{ status: "rejected" }, { value: "next" }]);
});

test("a thread that hangs is replaced, and the task that waited behind it is done", async () => {
  const workers = await oneThread(echo);
  await workers.run(computerMoveTask, "the thread is ready");
  const hung = workers.run({ ...computerMoveTask, timeLimitMs: 50 }, "hang");
  const results = await Promise.allSettled([hung, workers.run(computerMoveTask, "next")]);
  expect(results).toMatchObject([{ status: "rejected" }, { value: "next" }]);
});

test("a task that is set apart runs while the usual thread is busy", async () => {
  const workers = await oneThread(echo);
  const task = { name: "echo", priority: 0, timeLimitMs: 60_000 };
  workers.run(task, "hang").catch(() => {});
  expect(await workers.run({ ...task, isSetApart: true }, "drawn")).toBe("drawn");
});
