// What this release offers, as its router, its command and its build list it.

import { readFileSync } from "node:fs";
import { z } from "zod";
import { flotillaProgram } from "@/cli/program";
import { settingNames } from "@/server/runtime/config";
import { appRouter } from "@/server/site/root-router";

export type ReleasedInterface = {
  /** An input field that may be left out ends in a question mark. */
  procedures: Record<string, { type: string; fields: string[] }>;
  routes: string[];
  /** Each command, such as `user ban`, with its flags. One that must be given ends in an exclamation mark. */
  commands: Record<string, string[]>;
  settings: string[];
};

export function readInterface(): ReleasedInterface {
  const pages: Record<string, string> = JSON.parse(readFileSync(".next/app-path-routes-manifest.json", "utf8"));
  return {
    procedures: proceduresNow(),
    routes: ["/api/health", ...Object.values(pages).filter((route) => !route.startsWith("/_"))].sort(),
    commands: commandsNow(),
    settings: settingNames,
  };
}

export function proceduresNow(): ReleasedInterface["procedures"] {
  // tRPC keeps each procedure under its whole path, which its types do not say.
  const all = Object.entries(appRouter._def.procedures) as unknown as [
    string,
    { _def: { type: string; inputs: z.ZodType[] } },
  ][];
  return Object.fromEntries(
    all.map(([path, { _def }]) => [path, { type: _def.type, fields: _def.inputs.flatMap(fieldsOf) }]),
  );
}

function fieldsOf(input: z.ZodType): string[] {
  const { properties = {}, required = [] } = z.toJSONSchema(input, { io: "input", unrepresentable: "any" });
  return Object.keys(properties).map((field) => (required.includes(field) ? field : `${field}?`));
}

export function commandsNow(command = flotillaProgram(), words: string[] = []): ReleasedInterface["commands"] {
  const flags = command.options.map(
    ({ long, required, mandatory }) => `${long}${required ? " <value>" : ""}${mandatory ? "!" : ""}`,
  );
  return Object.assign(
    { [words.join(" ")]: flags },
    ...command.commands.map((child) => commandsNow(child, [...words, child.name()])),
  );
}
