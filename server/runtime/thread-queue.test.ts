import { setImmediate } from "node:timers/promises";
import { expect, test } from "vitest";
import { openThreadQueue } from "./thread-queue";

/** `series` runs three steps, one after the other, as a review does. `started` has a letter for each step. */
function newQueue(threads) {
  const queue = openThreadQueue(threads);
  const started = [];
  const step = (name, priority) => queue.add(priority, () => setImmediate(started.push(name)));
  async function series(name, priority, afterEach = () => {}) {
    const giveBack = queue.keep(priority);
    for (const _ of [1, 2, 3]) await step(name, priority).then(afterEach);
    giveBack();
  }
  return { queue, step, series, order: () => started.join("") };
}

test("the highest priority goes first, and equals in their order, also after a failure", async () => {
  const { queue, step, order } = newQueue(1);
  const failed = expect(queue.add(0, () => Promise.reject(new Error("Broken")))).rejects.toThrow("Broken");
  await Promise.all([step("a", 1), step("b", 2), step("c", 1), step("d", 2), failed]);
  expect(order()).toBe("bdac");
});

test("a series keeps its thread between its steps, and equals take turns", async () => {
  const { series, order } = newQueue(1);
  await Promise.all([series("x", 1), series("a", 2), series("b", 2)]);
  expect(order()).toBe("xabababxx");
});

test("more urgent work still gets in between a series' steps", async () => {
  const { step, series, order } = newQueue(1);
  await series("a", 1, () => void step("!", 2));
  await step(".", 0);
  expect(order()).toBe("a!a!a!.");
});

test("a series keeps only one thread", async () => {
  const { series, order } = newQueue(2);
  await Promise.all([series("a", 2), series("x", 1)]);
  expect(order()).toBe("axaxax");
});
