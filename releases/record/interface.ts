// What this release promises to programs: whatever of its router, its command and its build the manual shows.

import { readFileSync } from "node:fs";
import { z } from "zod";
import { flotillaProgram } from "@/cli/program";
import { settingNames } from "@/server/runtime/config";
import { appRouter } from "@/server/site/root-router";
import { isInManual } from "./manual";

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
    procedures: Object.fromEntries(
      Object.entries(proceduresNow())
        .filter(([path]) => isInManual(path))
        .map(([path, { type, fields }]) => [
          path,
          { type, fields: fields.filter((field) => isInManual(bareName(field))) },
        ]),
    ),
    routes: ["/api/health", ...Object.values(pages)].filter((route) => isInManual(route.replace(/\/\[.*/, ""))).sort(),
    commands: Object.fromEntries(
      Object.entries(commandsNow()).map(([words, flags]) => [
        words,
        flags.filter((flag) => isInManual(bareName(flag))),
      ]),
    ),
    settings: settingNames.filter(isInManual),
  };
}

/** Of a field or a flag, without its value or its mark. */
export function bareName(listed: string): string {
  return listed.replace(/[ ?!].*/, "");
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
