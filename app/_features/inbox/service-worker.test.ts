import { readFileSync } from "node:fs";
import { runInNewContext } from "node:vm";
import { expect, test, vi } from "vitest";

const subscription = { endpoint: "https://web.push.apple.com/new", keys: { p256dh: "point", auth: "secret" } };

/** The worker, in a stand-in for a browser whose site gives `keyAnswer` when asked for its key. */
function startWorker(keyAnswer) {
  const registration = { showNotification: vi.fn(), pushManager: { subscribe: vi.fn(async () => subscription) } };
  const fetch = vi.fn(async () => keyAnswer);
  const self = { registration };
  runInNewContext(readFileSync("public/service-worker.js", "utf8"), { self, fetch });
  const send = (name, event) => new Promise((waitUntil) => self[`on${name}`]({ ...event, waitUntil }));
  return { ...registration, fetch, send };
}

test("newer news of a match replaces the older, and sounds again", async () => {
  const { send, showNotification } = startWorker();
  await send("push", { data: { json: () => ({ text: "You beat Olga.", path: "/match/1" }) } });
  expect(showNotification.mock.calls).toMatchObject([["You beat Olga.", { tag: "/match/1", renotify: true }]]);
});

test("a subscription that the browser has replaced is given to the site", async () => {
  const { send, fetch, pushManager } = startWorker(Response.json({ result: { data: { publicKey: "key" } } }));
  await send("pushsubscriptionchange");
  expect(pushManager.subscribe).toHaveBeenCalledWith({ userVisibleOnly: true, applicationServerKey: "key" });
  const [path, { method, body }] = fetch.mock.lastCall;
  expect([path, method, JSON.parse(body)]).toEqual(["/api/trpc/push.subscribe", "POST", subscription]);
});

test("a browser that is signed out does not subscribe again", async () => {
  const { send, pushManager } = startWorker(new Response(null, { status: 401 }));
  await send("pushsubscriptionchange");
  expect(pushManager.subscribe).not.toHaveBeenCalled();
});
