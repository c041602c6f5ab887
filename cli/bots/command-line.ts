// Why a bot's command does not start, in words that name the cure.

import { existsSync } from "node:fs";
import { extname } from "node:path";
import { causeOf, codeOf } from "@/db/connection";
import { userPath } from "../options";

const interpreters: Record<string, string> = { ".py": "python3", ".js": "node", ".mjs": "node", ".cjs": "node" };

function exists(path: string): boolean {
  return existsSync(userPath(path));
}

/** Words that are no files by themselves, but name one together, are a path that has lost its quotes. */
export function refuseSplitPath(words: readonly string[]): void {
  for (let from = 0; from < words.length; from += 1) {
    for (let to = from + 2; to <= words.length; to += 1) {
      const path = words.slice(from, to).join(" ");
      if (!exists(path) || exists(words[to - 1] ?? "")) continue;
      const mended = [...words.slice(0, from), `'${path}'`, ...words.slice(to)].join(" ");
      throw new Error(`The path ${path} has a space in it, so it needs quotes of its own: ${mended}`);
    }
  }
}

export function whyNotStarted([command = ""]: readonly string[], error: unknown): string {
  const start = `Cannot start ${command || "an empty command"}`;
  const interpreter = interpreters[extname(command)];
  if (interpreter && exists(command)) return `${start} by itself. Name what runs it too: "${interpreter} ${command}"`;
  if (codeOf(error) === "EACCES")
    return `${start}: it is not a program that this user may run. Try chmod +x ${command}`;
  if (codeOf(error) !== "ENOENT") return `${start}: ${causeOf(error)}.`;
  if (/[/\\]/.test(command) || interpreter)
    return `${start}: there is no such file, or its first line names a missing interpreter.`;
  if (exists(command)) return `${start}: a program in this folder is written ./${command}`;
  const otherNames = /^py/.test(command) ? " Python may be called python3, python or py here." : "";
  return `${start}: no such program is installed. Install it, or give its full path.${otherNames}`;
}
