import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { isSiteUp } from "./health";
import { noteServerTime, serverNow } from "./server-clock";

const noon = Date.UTC(2030, 0, 1, 12);

beforeEach(() => {
  vi.useFakeTimers();
  noteServerTime(0);
  noteServerTime(noon);
});

afterEach(() => {
  vi.useRealTimers();
  vi.unstubAllGlobals();
});

test("a reading is carried forward, whatever the device's clock does", () => {
  vi.advanceTimersByTime(90_000);
  vi.setSystemTime(0);
  expect(serverNow()).toBe(noon + 90_000);
});

test("a new reading takes the place of the time that has passed, and is not added to it", () => {
  vi.advanceTimersByTime(300_000);
  noteServerTime(noon + 300_000);
  expect(serverNow()).toBe(noon + 300_000);
});

test("a message that was slow does not set the clock back, but a server whose time was reset does", () => {
  vi.advanceTimersByTime(800);
  noteServerTime(noon);
  expect(serverNow()).toBe(noon + 800);
  noteServerTime(noon - 60_000);
  expect(serverNow()).toBe(noon - 60_000);
});

test("after the device has slept, with its timers stopped, asking whether the site is up sets the clock", async () => {
  const headers = { date: new Date(noon + 3_600_000).toUTCString() };
  vi.stubGlobal("fetch", async () => new Response("", { headers }));
  vi.stubGlobal("document", { documentElement: { dataset: {} } });
  await isSiteUp();
  expect(serverNow()).toBe(noon + 3_600_000);
});
