import { defineConfig, type TestProjectInlineConfiguration } from "vitest/config";
import { findPostgres } from "./scripts/programs.js";

/** A worker keeps its database from file to file, since opening one is the slow part. */
function databaseProject(name: "pglite" | "postgres", include: string[]): TestProjectInlineConfiguration {
  return { extends: true, test: { name, include, isolate: false, globalSetup: `db/testing/setup-${name}.ts` } };
}

/** `npm test` reads it, to end with each failure. */
const report = process.env.FLOTILLA_TEST_REPORT;

/** Left out by `npm run test:quick`. Together they take as long as all the other unit and database tests. */
const slowSweeps = [
  "server/site/access-rules.db.test.ts",
  "db/{backup/backup.db,embedded}.test.ts",
  "releases/*.db.test.ts",
  "engine/computer/computer.test.ts",
];

const isQuick = process.env.FLOTILLA_TEST_TIER === "quick";

export default defineConfig({
  resolve: { alias: { "@": import.meta.dirname } },
  test: {
    testTimeout: 60_000,
    hookTimeout: 60_000,
    maxWorkers: 2,
    exclude: ["**/node_modules", ...(isQuick ? slowSweeps : [])],
    ...(report && { reporters: ["default", ["json", { outputFile: report }]] }),
    projects: [
      {
        extends: true,
        test: {
          name: "unit",
          isolate: false,
          include: ["**/*.test.ts"],
          exclude: ["**/*.{db,race,postgres}.test.ts"],
        },
      },
      databaseProject("pglite", ["{server,db,releases}/**/*.db.test.ts"]),
      // The embedded database runs one transaction at a time, so a race proves nothing there.
      ...(!isQuick && findPostgres()
        ? [databaseProject("postgres", ["{server,db,releases}/**/*.{db,race,postgres}.test.ts"])]
        : []),
    ],
  },
});
