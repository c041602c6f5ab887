import { expect, onTestFinished, test, vi } from "vitest";
import { jobs } from "@/db/schema/jobs";
import { newWorld } from "@/server/testing/world";
import { jobLeaseMs, openJobRunner } from "./job-runner";
import { scheduleJob } from "./jobs";
import { inTransaction } from "./transaction";

async function siteWith(run, terms = {}) {
  const world = await newWorld();
  const job = { kind: "test", timeLimitMs: 60_000, mostTries: 3, atOnce: 2, run: vi.fn(run), ...terms };
  async function newRunner() {
    const runner = openJobRunner(await world.newProcess(), [job]);
    onTestFinished(runner.stop);
    return runner;
  }
  const schedule = (key, request) =>
    inTransaction(world.runtime, (tx) => scheduleJob(world.runtime, tx, job, { key, input: {}, ...request }));
  return {
    world,
    job,
    newRunner,
    runner: await newRunner(),
    schedule,
    keysRun: () => job.run.mock.calls.map(([, { key }]) => key),
  };
}

const never = () => new Promise(() => {});

test("a job exists only if its transaction commits, and runs when it is due", async () => {
  const { world, job, runner, schedule, keysRun } = await siteWith(async () => {});
  const undone = inTransaction(world.runtime, async (tx) => {
    await scheduleJob(world.runtime, tx, job, { key: "undone", input: {} });
    throw new Error("Undone");
  });
  await expect(undone).rejects.toThrow("Undone");
  await schedule("later", { dueAt: world.runtime.now() + 5000 });
  await runner.idle();
  expect(keysRun()).toEqual([]);
  world.goDownFor(5000);
  await runner.idle();
  expect([keysRun(), await world.db.$count(jobs)]).toEqual([["later"], 0]);
});

test("the highest priority goes first, and a process takes no more than its share", async () => {
  const { runner, schedule, keysRun } = await siteWith(never);
  for (const priority of [1, 3, 2]) await schedule(`priority ${priority}`, { priority });
  await runner.tick();
  await runner.tick();
  expect(keysRun().sort()).toEqual(["priority 2", "priority 3"]);
});

test("several processes do each job once", async () => {
  const { runner, newRunner, schedule, keysRun } = await siteWith(async () => {});
  const keys = Array.from({ length: 20 }, (_, index) => `job ${index}`);
  for (const key of keys) await schedule(key);
  await Promise.all([runner, await newRunner(), await newRunner()].map(({ idle }) => idle()));
  expect(keysRun().sort()).toEqual(keys.sort());
});

test("a failing job waits longer each time, and is dropped after its last try", async () => {
  const { world, runner, schedule, keysRun } = await siteWith(() => Promise.reject(new Error("No luck")));
  await schedule("doomed");
  const tries = [];
  for (const waitMs of [0, 1999, 1, 3999, 1, 60_000]) {
    world.goDownFor(waitMs);
    await runner.idle();
    tries.push(keysRun().length);
  }
  expect([tries, await world.db.$count(jobs)]).toEqual([[1, 1, 2, 2, 3, 3], 0]);
});

test("a job that hangs keeps its lease until its time limit, and is then done again", async () => {
  const { world, job, runner, newRunner, schedule, keysRun } = await siteWith(async () => {});
  job.run.mockImplementationOnce(never);
  const other = await newRunner();
  await schedule("hung");
  for (let elapsed = 0; elapsed < job.timeLimitMs; elapsed += 10_000) {
    await runner.tick();
    await other.tick();
    expect(keysRun()).toHaveLength(1);
    world.goDownFor(10_000);
  }
  await runner.tick();
  await runner.idle();
  expect(job.run.mock.calls[0][1].signal.aborted).toBe(true);
  world.goDownFor(2000);
  await other.idle();
  expect([keysRun().length, await world.db.$count(jobs)]).toEqual([2, 0]);
});

test("the job of a process that died is taken over after its lease, and of one that stopped at once", async () => {
  const { world, runner, newRunner, schedule, keysRun } = await siteWith(never);
  const [second, third] = [await newRunner(), await newRunner()];
  await schedule("orphan");
  await runner.tick();
  world.goDownFor(jobLeaseMs);
  await second.tick();
  await second.stop();
  await third.tick();
  expect(keysRun()).toHaveLength(3);
});

test("a job that is scheduled again while it runs is run again, with the new input", async () => {
  const { job, runner, schedule } = await siteWith(async () => {});
  job.run.mockImplementationOnce(() => schedule("round", { input: { round: 2 } }));
  await schedule("round", { input: { round: 1 } });
  await runner.idle();
  expect(job.run.mock.calls.map(([, { input }]) => input.round)).toEqual([1, 2]);
});
