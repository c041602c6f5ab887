import { once } from "node:events";
import { request } from "node:http";
import { expect } from "@playwright/test";
import fc from "fast-check";
import { WebSocket } from "ws";
import { battleByApi, sweepByApi } from "./support/match";
import { ask, call, password, test } from "./support/test";

/** Exactly as given, which `fetch` would not allow. */
async function send({ port }, method, path, { headers, body } = {}) {
  const [response] = await once(
    request({ host: "127.0.0.1", port, method, path, headers, agent: false }).end(body),
    "response",
  );
  return {
    status: response.statusCode,
    headers: response.headers,
    text: Buffer.concat(await response.toArray()).toString(),
  };
}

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

test("no route answers malformed input with a 500, or is changed by it", async ({ startSite, newPlayer }) => {
  const site = await startSite({ FLOTILLA_RATE_LIMITS: "off" });
  const match = await battleByApi([
    await newPlayer("Gus", { baseURL: site.url }),
    await newPlayer("Hal", { baseURL: site.url }),
  ]);
  await sweepByApi(match);
  const [page] = match.seats;
  const session = (await page.context().cookies()).map(({ name, value }) => `${name}=${value}`).join("; ");
  const state = () => Promise.all([ask(page, "account.export"), ask(page, "replay.list"), ask(page, "lobby.status")]);
  const before = await state();

  const { default: manifest } = await import("../.next/app-path-routes-manifest.json", { with: { type: "json" } });
  const routes = [
    ...Object.values(manifest).filter((route) => !route.startsWith("/_")),
    "/api/health",
    "/api/trpc/[path]",
    "/_next/[file]",
    "/_next/static/[file]",
  ];
  const odd = fc.constantFrom(
    "%",
    "%00",
    "%E0%A4%A",
    "..%2F..",
    "%ED%A0%80",
    "-1",
    "1e999",
    "9999999999999_AAAAAAAAAAAA",
    "a".repeat(3000),
    "[]",
    "__proto__",
  );
  const known = fc.constantFrom(
    match.id,
    page.username,
    "session",
    "signin",
    "signout",
    "signin/github",
    "callback/credentials",
    "callback/guest",
    "error",
    "match.fire",
    "image",
  );
  const junk = fc.oneof(odd, known, fc.string({ unit: "grapheme" }).map(encodeURIComponent));
  const names = fc.constantFrom(
    "cursor",
    "player",
    "shot",
    "search",
    "ladder",
    "group",
    "next",
    "callbackUrl",
    "input",
    "batch",
    "error",
    "result",
    "_rsc",
  );
  const headers = fc.dictionary(
    fc.constantFrom(
      "cookie",
      "host",
      "rsc",
      "next-router-state-tree",
      "next-action",
      "content-type",
      "range",
      "authorization",
    ),
    fc.oneof(
      junk,
      junk.map((text) => `authjs.session-token=${text}; flotilla-preferences=${text}; authjs.callback-url=${text}`),
      fc.constant("1"),
    ),
    { maxKeys: 2 },
  );

  for (const route of routes) {
    const property = fc.asyncProperty(
      fc.constantFrom("GET", "GET", "GET", "POST", "PUT"),
      junk,
      fc.array(fc.tuple(names, junk), { maxLength: 3 }),
      headers,
      junk,
      async (method, segment, query, sent, body) => {
        const path = `${route.replace(/\[.*\]/, () => segment)}?${query.map((pair) => pair.join("=")).join("&")}`;
        const { status, text } = await send(site, method, path, {
          headers: { cookie: session, ...sent },
          body: method === "GET" ? undefined : body,
        });
        expect(status).toBeLessThan(500);
        expect(text).not.toMatch(/node_modules\/.*:\d+/);
      },
    );
    await fc.assert(property, { seed: 1, numRuns: route.includes("[") ? 60 : 20, endOnFailure: true });
  }
  expect(await state()).toEqual(before);
});

test("a subscription over HTTP ends with its session, and one that fails gives its place back", async ({
  site,
  newPlayer,
}) => {
  const page = await newPlayer("Gus");
  const cookie = (await page.context().cookies()).map(({ name, value }) => `${name}=${value}`).join("; ");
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
