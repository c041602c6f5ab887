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
