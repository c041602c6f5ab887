// What a release offers, as its own docs, help and build list it. It is read from the working folder.

import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";

export type ReleasedInterface = {
  /** An input field that may be left out ends in a question mark. */
  procedures: Record<string, { type: string; fields: string[] }>;
  routes: string[];
  /** Each command, such as `user ban`, with its flags. */
  commands: Record<string, string[]>;
  settings: string[];
};

export function readInterface(): ReleasedInterface {
  const pages: Record<string, string> = JSON.parse(readFileSync(".next/app-path-routes-manifest.json", "utf8"));
  return {
    procedures: Object.fromEntries(tableRowsOf("docs/api.md").flatMap(proceduresIn)),
    routes: ["/api/health", ...Object.values(pages).filter((route) => !route.startsWith("/_"))].sort(),
    commands: commandsUnder([]),
    settings: tableRowsOf("docs/hosting.md").flatMap(([names = ""]) => names.match(/\b[A-Z]+(_[A-Z]+)+\b/g) ?? []),
  };
}

function tableRowsOf(markdownFile: string): string[][] {
  return (readFileSync(markdownFile, "utf8").match(/(?<=^\|).+/gm) ?? []).map((row) => row.split("|"));
}

function proceduresIn([names = "", , input = ""]: string[]): [string, ReleasedInterface["procedures"][string]][] {
  const fields = input.match(/(?<=[{,] )\w+\??/g) ?? [];
  return [...names.matchAll(/`([a-z]+\.[a-zA-Z]+)`(?: ([MS]))?/g)].map(([, name = "", mark]) => [
    name,
    { type: mark === "M" ? "mutation" : mark === "S" ? "subscription" : "query", fields },
  ]);
}

function commandsUnder(words: string[]): Record<string, string[]> {
  const help = execFileSync(process.execPath, ["dist/main.js", ...words, "--help"], { encoding: "utf8" });
  const section = (title: string): string => help.split("\n\n").find((text) => text.startsWith(title)) ?? "";
  const flags = section("Options:").match(/(?<=^ {2}(-\w, )?)--[\w-]+( <\w+>)?/gm) ?? [];
  const children = section("Commands:").match(/(?<=^ {2})(?!help\b)[\w-]+/gm) ?? [];
  return Object.assign(
    { [words.join(" ")]: flags.filter((flag) => flag !== "--help") },
    ...children.map((child) => commandsUnder([...words, child])),
  );
}
