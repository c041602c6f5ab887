import { PassThrough } from "node:stream";
import { buffer } from "node:stream/consumers";
import { gunzipSync } from "node:zlib";
import { expect, test } from "vitest";
import { writeBackup } from "@/db/backup/write-backup";
import { readMigrations } from "@/db/migrate";
import { temporaryFolder } from "@/db/testing/temporary-folder";
import { emptyDatabase, migrationsFolder } from "@/db/testing/test-database";
import { storedSecret } from "./data-folder";
import { sharedSecret } from "./shared-secret";

test("a site's secret carries over from its folder, outlives that folder, and is in no backup", async () => {
  const { db } = await emptyDatabase();
  const folder = temporaryFolder();
  const secret = storedSecret(folder);
  expect([await sharedSecret(db, folder), await sharedSecret(db, temporaryFolder())]).toEqual([secret, secret]);

  const file = new PassThrough();
  const [backup] = await Promise.all([buffer(file), writeBackup(db, readMigrations(migrationsFolder), file)]);
  expect(String(gunzipSync(backup))).toContain('["table","users"]');
  expect(String(gunzipSync(backup))).not.toContain(secret);
});

test("processes that start together, each with a disk of its own, agree on one secret", async () => {
  const { db } = await emptyDatabase();
  const secrets = await Promise.all([1, 2, 3].map(() => sharedSecret(db, temporaryFolder())));
  expect(new Set(secrets).size).toBe(1);
});
