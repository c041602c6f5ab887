import { expect } from "@playwright/test";
import fc from "fast-check";
import { battleByApi, sweepByApi } from "./support/match";
import { cookieHeaderOf, send } from "./support/raw";
import { ask, test } from "./support/test";

test("no route answers malformed input with a 500, or is changed by it", async ({ startSite, newPlayer }) => {
  const site = await startSite({ FLOTILLA_RATE_LIMITS: "off" });
  const match = await battleByApi([
    await newPlayer("Gus", { baseURL: site.url }),
    await newPlayer("Hal", { baseURL: site.url }),
  ]);
  await sweepByApi(match);
  const [page] = match.seats;
  const session = await cookieHeaderOf(page);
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
