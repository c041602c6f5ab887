import { once } from "node:events";
import { mkdirSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { createServer } from "node:net";
import { join } from "node:path";
import { expect } from "@playwright/test";
import { WebSocket } from "ws";
import { freePort } from "@/db/testing/throwaway-postgres";
import { test as testOnPostgres } from "./support/postgres";
import { launch, portOf, Site, succeed } from "./support/site";
import { ask, call, password, signInByApi, test } from "./support/test";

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

test("a .env file sets the address, sign-ins stay on it, and a start prints only what the host needs", async ({
  startSite,
  newPlayer,
}) => {
  const site = new Site();
  site.port = await freePort();
  writeFileSync(
    join(site.data, ".env"),
    `\uFEFFAUTH_URL=${site.url}\r\nFLOTILLA_LOG_LEVEL="warn"\r\nAUTH_SECRET=short\r\n`,
    "utf16le",
  );
  await startSite({ AUTH_SECRET: "the environment comes first" }, site);
  expect([site.run.stdout, site.run.stderr]).toEqual([`Flotilla is ready at ${site.url}\n`, ""]);

  const page = await newPlayer("Dot", { baseURL: site.url });
  expect(await ask(page, "account.me")).toMatchObject({ username: page.username });
  const { credentials } = await (await page.request.get(`http://localhost:${site.port}/api/auth/providers`)).json();
  expect(credentials.callbackUrl).toBe(`${site.url}/api/auth/callback/credentials`);
});

test("PORT and FLOTILLA_HOST say where to listen, and flags win over them", async ({ site }) => {
  const serve = ["serve", "--data", join(site.data, "other")];
  const taken = String(site.port);
  for (const run of [launch(serve, { PORT: taken }), launch([...serve, "--port", taken], { PORT: "none" })]) {
    await run.ended;
    expect(run.stderr).toContain(`Port ${taken} is taken`);
  }
  for (const [flags, host] of [
    [[], "localhost"],
    [["--host", "127.0.0.1"], "127.0.0.1"],
  ]) {
    const run = launch([...serve, ...flags], { PORT: "0", FLOTILLA_HOST: "localhost" });
    const port = await portOf(run);
    run.child.kill();
    await run.ended;
    expect(run.stdout).toContain(`ready at http://${host}:${port}`);
  }
});

test("when the embedded database gives up, the process ends with the cause and the cure", async ({ startSite }) => {
  const site = await startSite();
  // Postgres next writes this file at a checkpoint, such as the one with which it stops.
  rmSync(join(site.data, "database", "global", "pg_control"));
  expect(await site.stop()).toBe(1);
  expect(site.run.stderr).toMatch(/^The database in .* is damaged \(.*pg_control.*flotilla restore .*\n$/);
});

testOnPostgres("a page that fails is logged with its cause", async ({ postgres, startSite, request }) => {
  const site = await startSite(postgres.settings);
  await postgres.crash();
  expect((await request.get(`${site.url}/player/Nobody/games.txt`)).status()).toBe(500);
  await postgres.start();
  await expect.poll(() => site.run.stdout).toMatch(/(ECONNREFUSED|CONNECTION_CLOSED)[^\n]*A page failed.*with a 500/s);
  expect(site.run.stdout, "a query's parameters are never logged").not.toContain("nobody");
});

test("a backup from a server that hangs shows its progress, and Ctrl-C leaves nothing behind", async ({ site }) => {
  const folder = join(site.data, "hung");
  const hung = createServer((socket) => socket.resume()).listen(0, "127.0.0.1");
  await once(hung, "listening");
  mkdirSync(folder);
  writeFileSync(join(folder, "control"), `${hung.address().port} token`);
  const run = launch(["backup", join(folder, "site.backup"), "--data", folder]);
  await expect.poll(() => run.stdout).toContain("Backing up: 0 KB so far");
  expect(readdirSync(folder)).toContain("site.backup.part");
  run.child.kill("SIGINT");
  expect([await run.ended, readdirSync(folder)]).toEqual([130, ["control"]]);
  hung.close();
});

test("a name that starts with a hyphen can be banned, and only the banned can be let back in", async ({
  site,
  newVisitor,
}) => {
  const page = await newVisitor();
  await call(page, "account.register", { username: "-Victor-", password });
  expect(await succeed(["user", "unban", "-Victor-", "--data", site.data])).toMatch(/^-Victor- is not banned/);
  await succeed(["user", "rename", "--data", site.data, "-Victor-", "-Ace-"]);
  expect(await succeed(["user", "ban", "-Ace-", "--data", site.data])).toMatch(/^-Ace- is banned/);
  await signInByApi(page, "-Ace-");
  expect(await ask(page, "account.me")).toBeNull();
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
