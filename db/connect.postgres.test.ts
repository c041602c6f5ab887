import { once } from "node:events";
import { createServer } from "node:net";
import { sql } from "drizzle-orm";
import postgres from "postgres";
import { expect, onTestFinished, test } from "vitest";
import { password, signIn } from "@/server/testing/sign-in";
import { newWorld } from "@/server/testing/world";
import { listTables } from "./backup/tables";
import { connectAlone, connectPostgres } from "./postgres";
import { rowsOf } from "./rows";
import { liveness } from "./schema/liveness";
import { migrationsFolder, newPostgresDatabase } from "./testing/test-database";

test("a database with unusual settings, and a schema named after the role, works like any other", async () => {
  const url = await newPostgresDatabase();
  const admin = postgres(url);
  await admin`create schema flotilla`;
  for (const setting of [
    "DateStyle = 'SQL, DMY'",
    "TimeZone = 'Asia/Kathmandu'",
    "extra_float_digits = -3",
    "default_transaction_isolation = serializable",
  ]) {
    await admin.unsafe(`alter database ${admin.options.database} set ${setting}`);
  }
  await admin.end();

  const seenAt = Date.UTC(2030, 0, 25, 23, 30);
  for (const { db, close } of [await connectPostgres(url, migrationsFolder), await connectAlone(url)]) {
    onTestFinished(close);
    expect(await listTables(db)).toContain("users");
    await db.insert(liveness).values({ seenAt }).onConflictDoNothing();
    expect(await db.select().from(liveness)).toMatchObject([{ seenAt }]);
    const asked = sql`select 1 / 3::float8 as third, current_setting('transaction_isolation') as isolation,
      (select seen_at::date::text from liveness) as day`;
    expect(await rowsOf(db, asked)).toEqual([{ third: 1 / 3, isolation: "read committed", day: "2030-01-25" }]);
  }
});

test("under a Turkish collation, where I is not the capital of i, Ingrid can sign up and in", async () => {
  const url = await newPostgresDatabase("template template0 locale_provider icu icu_locale 'tr-TR'");
  const { db, close } = await connectPostgres(url, migrationsFolder);
  onTestFinished(close);
  expect(await rowsOf(db, sql`select lower('I')`)).toEqual([{ lower: "ı" }]);
  const world = await newWorld();
  const runtime = { ...world.runtime, db };
  await world.callerFor(null, runtime).account.register({ username: "Ingrid", password });
  expect(await signIn({ runtime }, "credentials", { username: "INGRID", password })).not.toBeNull();
});

test("a refused connection names its cause and its cure", async () => {
  const url = await newPostgresDatabase();
  for (const [wrong, message] of [
    [`${url}_missing`, /does not exist\)\. Create that database/],
    [url.replace("flotilla@", "stranger@"), /role "stranger" does not exist\)\. Correct the user/],
    [`${url}?colour=blue`, /parameter "colour"\)\. Remove that parameter/],
    [`${url}?sslmode=require`, /does not support SSL.*Turn TLS on/],
  ]) {
    await expect(connectPostgres(wrong, migrationsFolder)).rejects.toThrow(message);
  }
});

test("TLS is asked for first, and a server that stays silent is given the address's own time", async () => {
  const silent = createServer().listen(0, "127.0.0.1");
  onTestFinished(() => void silent.close());
  await once(silent, "listening");
  const firstBytes = once(silent, "connection").then(([socket]) => once(socket, "data"));
  const url = `postgres://me@127.0.0.1:${silent.address().port}/site?connect_timeout=0.2`;
  await expect(connectAlone(url)).rejects.toThrow(/CONNECT_TIMEOUT.*add connect_timeout/);
  const tlsRequest = 80_877_103;
  expect((await firstBytes)[0].readInt32BE(4)).toBe(tlsRequest);
});

test("the pool waits as long for a connection as the address says", async () => {
  const url = `${await newPostgresDatabase()}?connect_timeout=10&schema=public`;
  const { db, close } = await connectPostgres(url, migrationsFolder);
  onTestFinished(close);
  expect(db.$client.options).toMatchObject({ connect_timeout: 10, queue_timeout: 10 });
});
