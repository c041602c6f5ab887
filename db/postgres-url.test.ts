import postgres from "postgres";
import { expect, test } from "vitest";
import { readPostgresUrl } from "./postgres-url";

/** The driver parses its address at once, and connects only for a query. */
const driverOptions = (url, variables = {}) => postgres(readPostgresUrl(url, variables).url).options;

test.each([
  ["postgres://me@db/site", { ssl: "prefer" }],
  ["postgres://me@db/site?sslmode=disable", { ssl: false }],
  ["postgresql://me@db/site?sslmode=verify-full", { ssl: "verify-full" }],
  ["postgres://me@/site?host=/var/run/postgresql", { path: "/var/run/postgresql/.s.PGSQL.5432", user: "me" }],
  ["postgres://me@one:5432,[::1]:5433/site", { host: ["one", "::1"], port: [5432, 5433] }],
  ["postgres://me:a%2Fb@c#d@db/site", { pass: "a/b@c#d", host: ["db"], database: "site" }],
  ["postgres://db/site?user=me@club&password=a%2Bb", { user: "me@club", pass: "a+b" }],
  ["postgres://me@db/site?pgbouncer=true", { prepare: false }],
])("%s reaches the driver as meant", (url, options) => {
  expect(driverOptions(url)).toMatchObject(options);
});

test("parameters for other clients are not sent to Postgres", () => {
  const url = "postgres://db/site?pgbouncer=true&schema=public&connection_limit=1&keepalives_idle=5&application_name=a";
  expect(driverOptions(url).connection).toEqual({ application_name: "a" });
});

test("Postgres's own variables come before the defaults", () => {
  expect(readPostgresUrl("postgres://db/site", { PGSSLMODE: "require", PGCONNECT_TIMEOUT: "9" })).toMatchObject({
    url: expect.not.stringContaining("prefer"),
    connectSeconds: 9,
  });
});

test.each([
  ["postgres://me:hunter2/x@db/site", /%2F/],
  ["postgres://me:1234?hunter2@db/site", /%3F/],
  ["postgres://me:a@hunter2/x@db/site", /%2F/],
  ["postgres://me:hunter2@db:port/site", /port/],
  ["postgres://me:hunter2@db/site?schema=games", /schema/],
  ["postgres://me:hunter2@db/site?connect_timeout=soon", /connect_timeout/],
])("%s is refused by the part at fault, and its password is not repeated", (url, part) => {
  expect(() => readPostgresUrl(url, {})).toThrow(part);
  expect(() => readPostgresUrl(url, {})).not.toThrow(/hunter2/);
});
