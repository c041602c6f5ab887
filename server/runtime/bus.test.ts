import { afterEach, expect, onTestFinished, test, vi } from "vitest";
import { openBus } from "./bus";

afterEach(() => vi.useRealTimers());

test("a process that is alone keeps its shots to itself, until another starts", async () => {
  vi.useFakeTimers();
  const listeners = [];
  const relay = {
    send: vi.fn(async (payload) => listeners.map((listener) => queueMicrotask(() => listener(payload)))),
    async listen(listener, onConnected) {
      listeners.push(listener);
      onConnected();
    },
  };
  async function start() {
    const bus = await openBus(relay, null);
    onTestFinished(bus.close);
    const heard = [];
    bus.subscribe("match:one", ({ version }) => heard.push(version));
    await vi.advanceTimersByTimeAsync(5000);
    return { heard, fire: (version) => bus.publish("match:one", { type: "shot", version }) };
  }

  const first = await start();
  relay.send.mockClear();
  first.fire(1);
  expect(relay.send).not.toHaveBeenCalled();

  const second = await start();
  for (const version of [2, 4]) {
    first.fire(version);
    await vi.advanceTimersByTimeAsync(0);
    second.fire(version + 1);
    await vi.advanceTimersByTimeAsync(120_000);
  }
  expect([first.heard, second.heard]).toEqual([
    [1, 2, 3, 4, 5],
    [2, 3, 4, 5],
  ]);
});

test.each([
  ["lost, as a pooler in transaction mode loses them", async () => {}, 1],
  ["heard", async (payload, listener) => listener(payload), 0],
  ["refused, because the database is down", () => Promise.reject(new Error("Down")), 0],
])("when its greetings are %s, the host is told as often as it helps", async (_, send, count) => {
  vi.useFakeTimers();
  const relay = {
    send: (payload) => send(payload, relay.listener),
    async listen(listener, onConnected) {
      relay.listener = listener;
      onConnected();
    },
  };
  const errors = [];
  onTestFinished((await openBus(relay, { error: (message) => errors.push(message) })).close);
  await vi.advanceTimersByTimeAsync(120_000);
  expect(errors).toEqual(Array(count).fill(expect.stringContaining("pooler in transaction mode")));
});
