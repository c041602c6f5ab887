import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { readSettings, settingNames } from "./config";

test("unset and empty settings get their defaults", () => {
  expect(readSettings({ DATABASE_URL: "", FLOTILLA_SHOT_SECONDS: "2.5" })).toMatchObject({
    host: "127.0.0.1",
    port: 3000,
    databaseUrl: null,
    makesDailyBackups: true,
    botPauseMs: 700,
    standardControl: { placeMs: 90_000, shotMs: 2500, reserveMs: 60_000 },
  });
});

test("a host's own settings are read", () => {
  const given = { PORT: "8080", FLOTILLA_HOST: "0.0.0.0", FLOTILLA_WORKERS: "7", FLOTILLA_DAILY_BACKUPS: "off" };
  expect(readSettings(given)).toMatchObject({
    port: 8080,
    host: "0.0.0.0",
    workerThreads: 7,
    makesDailyBackups: false,
  });
});

test.each([
  ["DATABASE_URL", "mysql://user:hunter2@host/db"],
  ["PORT", "eighty"],
  ["FLOTILLA_WORKERS", "-1"],
  ["FLOTILLA_DAILY_BACKUPS", "weekly"],
  ["AUTH_SECRET", "hunter2"],
  ["AUTH_URL", "example.org"],
  ["AUTH_URL", "https://example.org/flotilla"],
  ["FLOTILLA_SHOT_SECONDS", "fast"],
  ["FLOTILLA_PLACE_SECONDS", "0"],
  ["FLOTILLA_BOT_PAUSE_MS", "-1"],
])("%s=%s is refused in one line that names it and keeps its value out", (name, value) => {
  expect(() => readSettings({ [name]: value })).toThrow(new RegExp(`^The setting ${name} must (?!.*hunter2).+$`));
});

test("a slash at the end of GitHub's address is dropped", () => {
  const github = { AUTH_GITHUB_ID: "id", AUTH_GITHUB_SECRET: "secret", AUTH_GITHUB_URL: "https://git.example.org/" };
  expect(readSettings(github).github.url).toBe("https://git.example.org");
});

test.each(["postgres://me@/site?host=/run/postgresql", "postgres://me@one:5432,two:5432/site"])(
  "%s is accepted, although it is no URL to a browser",
  (url) => expect(readSettings({ DATABASE_URL: url }).databaseUrl).toBe(url),
);

const wordsIn = (file) => readFileSync(file, "utf8").match(/\w+/g);

test("the manual has every setting", () => {
  expect(wordsIn("docs/hosting.md")).toEqual(expect.arrayContaining(settingNames));
});

test("compose.yaml passes on every setting, but for where to listen, on which its own ports depend", () => {
  const words = wordsIn("compose.yaml");
  expect(settingNames.filter((name) => !words.includes(name))).toEqual(["PORT", "FLOTILLA_HOST"]);
});
