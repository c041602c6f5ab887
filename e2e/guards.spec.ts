import { once } from "node:events";
import { expect } from "@playwright/test";
import { WebSocket } from "ws";
import { battleByApi } from "./support/match";
import { cookieHeaderOf, send } from "./support/raw";
import { ask, call, password, test } from "./support/test";

async function connect({ port }) {
  const socket = new WebSocket(`ws://127.0.0.1:${port}/api/trpc`);
  await once(socket, "open");
  return socket;
}

const frame = (id, method, path, input) => JSON.stringify({ id, method, params: { path, input } });

async function signIn(site, fields, headers = {}) {
  const csrf = await send(site, "GET", "/api/auth/csrf");
  const cookie = csrf.headers["set-cookie"].map((line) => line.split(";")[0]).join("; ");
  const body = String(new URLSearchParams({ ...JSON.parse(csrf.text), ...fields }));
  return send(site, "POST", "/api/auth/callback/credentials", {
    body,
    headers: { cookie, "content-type": "application/x-www-form-urlencoded", ...headers },
  });
}

test("pages have a policy with a fresh nonce on every script, and the usual headers", async ({ site }) => {
  const [{ headers, text }, other] = [await send(site, "GET", "/"), await send(site, "GET", "/")];
  const [, nonce] = headers["content-security-policy"].match(/script-src 'self' 'nonce-([^']+)';/);
  expect(other.headers["content-security-policy"]).not.toContain(nonce);
  expect(
    text.match(/<script[^>]*>/g).filter((tag) => !tag.includes(`nonce="${nonce}"`) && !tag.includes('src="/_next/')),
  ).toEqual([]);
  expect(headers).toMatchObject({
    "x-content-type-options": "nosniff",
    "x-frame-options": "DENY",
    "referrer-policy": "same-origin",
  });
});

test("signing in redirects only within the site, whatever the request claims, and no password is logged", async ({
  site,
  newPlayer,
}) => {
  const { username } = await newPlayer("Gus");
  for (const callbackUrl of [
    "http://elsewhere.example/",
    "//elsewhere.example",
    "/\\elsewhere.example",
    "javascript:alert(1)",
    "http://[",
  ]) {
    const { headers } = await signIn(
      site,
      { username, password, callbackUrl },
      { "x-forwarded-host": "elsewhere.example", "x-forwarded-proto": "https" },
    );
    expect(new URL(headers.location).origin).toBe(site.url);
  }
  expect((await signIn(site, { username, password }, { origin: "http://elsewhere.example" })).status).toBe(403);
  expect(site.run.stdout + site.run.stderr).not.toContain(password);
});

test("a forwarded address counts only behind a proxy", async ({ site, startSite }) => {
  async function lastOfEleven(at) {
    let answer = null;
    for (let number = 0; number <= 10; number += 1) {
      const claimed = `192.0.2.${number}`;
      answer = await signIn(
        at,
        { username: "Nobody", password },
        { "x-forwarded-for": claimed, "x-flotilla-address": claimed },
      );
    }
    return new URL(answer.headers.location).searchParams.get("code");
  }
  expect(await lastOfEleven(site)).toBe("rate_limited");
  expect(await lastOfEleven(await startSite({ FLOTILLA_PROXIES: "1" }))).toBe("credentials");
});

test("a socket is held to the limits on frames, batches, subscriptions and messages", async ({
  startSite,
  newPlayer,
}) => {
  const site = await startSite();
  const match = await battleByApi([
    await newPlayer("Gus", { baseURL: site.url }),
    await newPlayer("Hal", { baseURL: site.url }),
  ]);
  const socket = await connect(site);
  const refusals = [];
  socket.on(
    "message",
    (bytes) => String(bytes).includes('"error"') && refusals.push(JSON.parse(bytes).error.data.reason),
  );
  for (let id = 1; id <= 21; id += 1) socket.send(frame(id, "subscription", "match.watch", { id: match.id }));
  await expect.poll(() => refusals).toEqual(["rate_limited"]);
  socket.send(`[${Array(21).fill(frame(99, "query", "account.me"))}]`);
  await expect.poll(() => refusals.at(-1)).toBe("bad_input");
  socket.send("x".repeat(300_000));
  expect((await once(socket, "close"))[0]).toBe(1009);

  const flood = await connect(site);
  flood.on("error", () => {});
  for (let count = 0; count <= 1000; count += 1) flood.send("PONG");
  expect((await once(flood, "close"))[0]).toBe(4029);

  const held = await Promise.all(Array.from({ length: 400 }, () => connect(site)));
  await expect(connect(site)).rejects.toThrow("429");
  for (const each of held) each.terminate();
  expect(
    (await send(site, "POST", "/api/auth/callback/credentials", { headers: { "content-length": 1e9 } })).status,
  ).toBe(413);
});

test("a client that stops reading is dropped", async ({ startSite, newPlayer }) => {
  const site = await startSite({ FLOTILLA_RATE_LIMITS: "off" });
  const socket = await connect(site);
  const closed = once(
    socket.on("error", () => {}),
    "close",
  ).catch(() => []);
  socket.pause();
  // Each is refused with an answer that repeats its path. Sending keeps the server from taking the client for dead.
  const large = frame(1, "query", "x".repeat(200_000));
  let sent = 0;
  while (sent < 500 && (await new Promise((resolve) => socket.send(large, (error) => resolve(!error))))) sent += 1;
  expect(sent).toBeLessThan(500);
  socket.resume();
  await closed;
  expect(await ask(await newPlayer("Gus", { baseURL: site.url }), "account.me")).not.toBeNull();
});

test("a subscription over HTTP ends with its session, and one that fails gives its place back", async ({
  site,
  newPlayer,
}) => {
  const page = await newPlayer("Gus");
  const cookie = await cookieHeaderOf(page);
  for (let count = 0; count <= 200; count += 1)
    await send(site, "GET", `/api/trpc/match.watch?input=${encodeURIComponent('{"id":"none"}')}`);
  const stream = (await fetch(`${site.url}/api/trpc/lobby.watch`, { headers: { cookie } })).body.pipeThrough(
    new TextDecoderStream(),
  );
  let heard = "";
  const ended = stream
    .pipeTo(
      new WritableStream({
        write: (text) => {
          heard += text;
        },
      }),
    )
    .catch(() => "ended");
  await expect.poll(() => heard).toContain("idle");
  await call(page, "account.signOutEverywhere");
  expect(await ended).toBe("ended");
});
