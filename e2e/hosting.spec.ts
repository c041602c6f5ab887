import { once } from "node:events";
import { join } from "node:path";
import { expect } from "@playwright/test";
import { WebSocket } from "ws";
import { freePort } from "@/db/testing/throwaway-postgres";
import { launch } from "./support/site";
import { test } from "./support/test";

test("a start that cannot work stops with one line of cause and cure", async ({ site }) => {
  const elsewhere = ["--port", "0", "--data", join(site.data, "other")];
  const starts = [
    [["--port", String(site.port)], {}, /^Port \d+ is taken.*--port\.$/],
    [["--port", "many"], {}, /whole number from 0 to 65535\.$/],
    [["--port", "0", "--data", site.data], {}, /is in use by another Flotilla.*--data\.$/],
    [["--port", "0", "--data", join(site.data, "auth-secret")], {}, /^Cannot write to the data folder.*--data\.$/],
    [elsewhere, { FLOTILLA_SHOT_SECONDS: "fast" }, /^The setting FLOTILLA_SHOT_SECONDS must be a number/],
    [
      elsewhere,
      { DATABASE_URL: `postgres://me:hunter2@127.0.0.1:${await freePort()}/db` },
      /^Cannot reach the database at 127.*DATABASE_URL/,
    ],
  ];
  for (const [flags, settings, message] of starts) {
    const run = launch(["serve", ...flags], settings);
    expect(await run.ended).toBe(1);
    expect(run.stderr.trim().split("\n")).toEqual([expect.stringMatching(message)]);
    expect(run.stderr).not.toContain("hunter2");
  }
});

test("malformed requests are refused with a reason, never a 500", async ({ newPlayer }) => {
  const { request } = await newPlayer("Umar");
  const post = (path, data, headers) =>
    request.post(`/api/trpc/${path}`, { data, headers: { "content-type": "application/json", ...headers } });
  const attempts = [
    ["bad_input", post("match.fire", Buffer.from("{"))],
    ["bad_input", post("match.place", { id: "x", fleet: [null] })],
    ["bad_input", post("account.register", { username: "x".repeat(300_000) })],
    ["bad_input", request.get("/api/trpc/match.get?input=%7B")],
    ["not_found", post("match.cheat", {})],
    ["forbidden", post("lobby.leave", {}, { origin: "http://elsewhere.example" })],
  ];
  for (const [reason, attempt] of attempts) {
    const response = await attempt;
    expect([Math.floor(response.status() / 100), (await response.json()).error.data.reason]).toEqual([4, reason]);
  }
  for (const type of ["application/json", "application/x-www-form-urlencoded", "text/plain"]) {
    const options = { data: Buffer.from("{%"), headers: { "content-type": type }, maxRedirects: 0 };
    expect((await request.post("/api/auth/callback/credentials", options)).status()).toBeLessThan(500);
  }
});

test("a quiet socket is pinged, so that a proxy keeps it open, and a foreign one is refused", async ({ site }) => {
  const address = `ws://127.0.0.1:${site.port}/api/trpc`;
  const [refusal] = await once(new WebSocket(address, { origin: "http://elsewhere.example" }), "error");
  expect(refusal.message).toContain("403");
  const socket = new WebSocket(address);
  expect(String((await once(socket, "message"))[0])).toBe("PING");
  socket.close();
});
