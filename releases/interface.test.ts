// What each release offered is still offered. The routes need a running site, and are in e2e/releases.spec.ts.

import { describe, expect, test } from "vitest";
import { z } from "zod";
import { flotillaProgram } from "@/cli/program";
import manifest from "@/package.json";
import { readSettings } from "@/server/runtime/config";
import { appRouter } from "@/server/site/root-router";
import { releases } from "./testing/releases";

/** A value that each setting took when it was released, other than its default. */
const settingValues = {
  DATABASE_URL: "postgres://user:password@host:5432/database",
  AUTH_SECRET: "sixteen letters!",
  AUTH_URL: "https://flotilla.example.org",
  AUTH_GITHUB_ID: "id",
  AUTH_GITHUB_SECRET: "secret",
  AUTH_GITHUB_URL: "https://github.example.org",
  AUTH_GOOGLE_ID: "id",
  AUTH_GOOGLE_SECRET: "secret",
  AUTH_GOOGLE_URL: "https://google.example.org",
  FLOTILLA_PROXIES: "1",
  FLOTILLA_PLACE_SECONDS: "1",
  FLOTILLA_SHOT_SECONDS: "2.5",
  FLOTILLA_RESERVE_SECONDS: "0",
  FLOTILLA_BOT_PAUSE_MS: "0",
  FLOTILLA_BOT_DAILY_MATCHES: "20",
  FLOTILLA_TIME_ZONE: "Europe/Berlin",
  FLOTILLA_RATE_LIMITS: "off",
  FLOTILLA_LOG_LEVEL: "silent",
  FLOTILLA_METRICS_PORT: "9100",
  FLOTILLA_METRICS_HOST: "0.0.0.0",
};

function settingsWithout(name) {
  try {
    return readSettings({ ...settingValues, [name]: "" });
  } catch (refusal) {
    return refusal;
  }
}

test("the package's version has its samples", () => {
  expect(releases.map(({ version }) => version)).toContain(manifest.version);
});

describe.each(releases)("release $version", ({ procedures, commands, settings }) => {
  test.each(Object.entries(procedures))("%s takes its fields, and needs no others", (path, { type, fields }) => {
    const procedure = appRouter._def.procedures[path]._def;
    const inputs = procedure.inputs.map((input) => z.toJSONSchema(input, { io: "input", unrepresentable: "any" }));
    expect(procedure.type).toBe(type);
    expect(inputs.flatMap(({ properties }) => Object.keys(properties))).toEqual(
      expect.arrayContaining(fields.map((field) => field.replace("?", ""))),
    );
    expect(fields).toEqual(expect.arrayContaining(inputs.flatMap(({ required = [] }) => required)));
  });

  test.each(Object.entries(commands))("flotilla %s takes its flags, and needs no others", (words, flags) => {
    const { options } = words
      .split(" ")
      .filter(Boolean)
      .reduce((parent, word) => parent.commands.find((command) => command.name() === word), flotillaProgram());
    expect(options.map(({ long, required }) => (required ? `${long} VALUE` : long))).toEqual(
      expect.arrayContaining(flags.map((flag) => flag.replace(/<.*>/, "VALUE"))),
    );
    expect(options.filter(({ mandatory }) => mandatory)).toEqual([]);
  });

  test.each(settings)("%s has an effect", (name) => {
    expect(settingsWithout(name)).not.toEqual(readSettings(settingValues));
  });
});
