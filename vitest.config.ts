import { defineConfig, type TestProjectInlineConfiguration } from "vitest/config";
import { findPostgres } from "./scripts/programs.js";

/** A worker keeps its database from file to file, since opening one is the slow part. */
function databaseProject(name: "pglite" | "postgres", include: string[]): TestProjectInlineConfiguration {
  return { extends: true, test: { name, include, isolate: false, globalSetup: `db/testing/setup-${name}.ts` } };
}

/** `npm test` reads it, to end with each failure. */
const report = process.env.FLOTILLA_TEST_REPORT;

export default defineConfig({
  resolve: { alias: { "@": import.meta.dirname } },
  test: {
    testTimeout: 60_000,
    hookTimeout: 60_000,
    maxWorkers: 2,
    ...(report && { reporters: ["default", ["json", { outputFile: report }]] }),
    projects: [
      {
        extends: true,
        test: {
          name: "unit",
          isolate: false,
          include: ["**/*.test.ts"],
          exclude: ["**/node_modules", "**/*.{db,race,postgres}.test.ts"],
        },
      },
      databaseProject("pglite", ["{server,db,releases}/**/*.db.test.ts"]),
      // The embedded database runs one transaction at a time, so a race proves nothing there.
      ...(findPostgres()
        ? [databaseProject("postgres", ["{server,db,releases}/**/*.{db,race,postgres}.test.ts"])]
        : []),
    ],
  },
});
