// What each release left behind must work in this one: its database, its backup, its sessions and its game records.

import { execFileSync } from "node:child_process";
import { createReadStream, readFileSync } from "node:fs";
import { join } from "node:path";
import { sql } from "drizzle-orm";
import { extract } from "tar";
import { describe, expect, inject, onTestFinished, test, vi } from "vitest";
import { readBackup } from "@/db/backup/read-backup";
import { restoreBackup } from "@/db/backup/restore-backup";
import { connectEmbedded } from "@/db/embedded";
import { readMigrations } from "@/db/migrate";
import { connectPostgres } from "@/db/postgres";
import { rowsOf } from "@/db/rows";
import { temporaryFolder } from "@/db/testing/temporary-folder";
import { blankDatabase, migrationsFolder, newPostgresDatabase } from "@/db/testing/test-database";
import { parseRecord } from "@/engine/record/parse-game";
import { allCells } from "@/engine/rules/cell";
import { findPostgres } from "@/scripts/programs.js";
import { viewerOfCookie } from "@/server/core/users/session";
import { enterPastJob } from "@/server/features/highlights/enter-past";
import { recountJob } from "@/server/features/leaderboards/recount";
import { readSettings } from "@/server/runtime/config";
import { openJobRunner } from "@/server/runtime/job-runner";
import { signIn } from "@/server/testing/sign-in";
import { newWorld } from "@/server/testing/world";
import { releases } from "./testing/releases";

/** Fields that time or a restart changes. They must still be there. */
const movingFields = ["now", "version", "startedAt", "deadline", "due", "nextInMs", "isInviterOnline", "exportedAt"];

async function openDatabase(folder) {
  const { db, close } = inject("postgresUrl") ? await openPostgresDump(folder) : await openEmbeddedFolder(folder);
  onTestFinished(close);
  return db;
}

async function openPostgresDump(folder) {
  const url = await newPostgresDatabase();
  execFileSync(join(findPostgres(), "pg_restore"), ["--exit-on-error", "--dbname", url, join(folder, "postgres.dump")]);
  return connectPostgres(url, migrationsFolder);
}

async function openEmbeddedFolder(folder) {
  const data = temporaryFolder();
  await extract({ file: join(folder, "embedded.tar.br"), cwd: data });
  return connectEmbedded(data, migrationsFolder);
}

async function openBackup(folder) {
  const db = await blankDatabase();
  await restoreBackup(
    db,
    readMigrations(migrationsFolder),
    await readBackup(createReadStream(join(folder, "site.backup"))),
  );
  return db;
}

async function expectMigrated(db) {
  const applied = await rowsOf(db, sql`select hash from drizzle.__drizzle_migrations order by id`);
  expect(applied, "a released migration has been edited").toEqual(
    readMigrations(migrationsFolder).map(({ hash }) => ({ hash })),
  );

  // Columns that later migrations added are filled in for the old rows.
  const owners = await rowsOf(db, sql`select name, username from claimed_names left join users on users.id = user_id`);
  expect(owners).toContainEqual({ name: "ingrid", username: "Ingrid" });
  expect(owners).toContainEqual({ name: "leaver", username: null });
  expect(await rowsOf(db, sql`select reviewed_shots from seats where accuracy is not null order by seat`)).toEqual([
    { reviewed_shots: 17 },
    { reviewed_shots: 16 },
  ]);
}

describe.each(releases)("release $version", ({ folder }) => {
  const site = JSON.parse(readFileSync(join(folder, "site.json"), "utf8"), (key, value) =>
    movingFields.includes(key) && value !== null ? expect.any(value.constructor) : value,
  );

  test.each([
    ["database", openDatabase],
    ["backup", openBackup],
  ])("its %s gives its sessions the old answers, and play goes on", async (_, open) => {
    const world = await newWorld();
    const config = {
      ...world.runtime.config,
      ...(site.settings && readSettings(site.settings)),
      authSecret: site.authSecret,
    };
    const db = await open(folder);
    const runtime = { ...world.runtime, config, db, movesDb: db, now: () => site.recordedAt };
    // The cookies expire a year after they were recorded.
    vi.setSystemTime(site.recordedAt);
    onTestFinished(() => void vi.useRealTimers());
    await expectMigrated(runtime.db);
    const as = (cookie) => world.callerFor(() => viewerOfCookie(runtime, cookie), runtime);

    for (const { cookie, path, input, answer } of site.answers) {
      const [area, verb] = path.split(".");
      const now = JSON.parse(JSON.stringify(await as(cookie)[area][verb](input)));
      expect({ [path]: now }).toMatchObject({ [path]: answer });
    }

    // The past is filled in by jobs.
    const runner = openJobRunner(runtime, [recountJob, enterPastJob]);
    await runner.idle();
    await runner.stop();
    const { rows } = await as("").leaderboard.list({ ladder: "classic", group: "placing" });
    expect(rows.flatMap(({ form }) => form)).toEqual(expect.arrayContaining(["won", "lost"]));
    expect(await as("").leaderboard.records({ ladder: "classic" })).toContainEqual(
      expect.objectContaining({ kind: "hunt", value: 17 }),
    );
    expect(await as("").replay.best()).toContainEqual(expect.objectContaining({ text: "Sunk in 17 shots" }));

    const { id, cookies } = site.live;
    const { turn, shots } = await as("").match.get({ id });
    const cell = allCells.find((each) => shots.every((shot) => shot.cell !== each));
    await as(cookies[turn]).match.fire({ id, cell, index: shots.length });
    expect(await as(cookies[turn]).match.resign({ id })).toMatchObject({
      phase: "finished",
      shots: [...shots, { cell }],
    });

    const { username, password, recoveryCode: code } = site.member;
    expect(await signIn({ runtime }, "credentials", { username, password })).not.toBeNull();
    expect(await as("").account.recover({ username, code, newPassword: `new ${password}` })).toMatchObject({
      username,
    });
  });

  test("its game records hold the games that were played", () => {
    const text = readFileSync(join(folder, "games.txt"), "utf8");
    const played = site.finished.map((id) => site.answers.find(({ input }) => input?.id === id).answer);
    const read = played.map((_, index) => parseRecord(text, index + 1).value);
    for (const { rules, shots } of played) expect(read.find((game) => game.rules === rules).shots).toEqual(shots);
  });
});
