// The project's source files and their imports. Imports of types count, and so do relative paths.

import { execFileSync } from "node:child_process";
import { existsSync, readFileSync } from "node:fs";
import { posix } from "node:path";

/** Every file under these folders but the tests, committed or not. */
export function sourcesIn(...folders) {
  return execFileSync("git", ["ls-files", "--cached", "--others", "--exclude-standard", ...folders], {
    encoding: "utf8",
  })
    .split("\n")
    .filter((file) => /\.tsx?$/.test(file) && !/\.test\.|\/testing\//.test(file) && existsSync(file))
    .map((file) => ({ file, text: readFileSync(file, "utf8") }));
}

/** `names` are those between the braces. */
export function importsIn({ file, text }) {
  const found = text.matchAll(/(?:(?:\{([^{}]*)\} )?\bfrom |\bimport\(?\s*)"((?:\.|@\/)[^"]*)"/g);
  return [...found].map(([, braced = "", path]) => {
    const bare = path.startsWith("@/") ? path.slice(2) : posix.join(posix.dirname(file), path);
    const names = braced.split(",").flatMap((name) => /^\s*(?:type )?(\w+)/.exec(name)?.[1] ?? []);
    return { from: file, to: [`${bare}.ts`, `${bare}.tsx`].find(existsSync) ?? bare, names };
  });
}
