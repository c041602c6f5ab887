// Finds the message keys that each route's client components name, so that a page is sent those messages and no others.

import { readdirSync, readFileSync } from "node:fs";
import { basename, join } from "node:path";
import { build } from "esbuild";
import { root } from "./run.js";

/** @type {import("esbuild").BuildOptions} */
const options = {
  absWorkingDir: root,
  bundle: true,
  packages: "external",
  external: ["#words"],
  format: "esm",
  loader: { ".css": "empty" },
  outdir: "unwritten",
  write: false,
  logLevel: "silent",
};

/**
 * A key is a whole string, or the start of a template up to a dot. Other strings of that shape match no message.
 * @param {string} code
 * @returns {string[]}
 */
export function keysIn(code) {
  const found = code.matchAll(/"([a-z]\w*(?:\.\w+)+)"|`([a-z]\w*\.(?:\w+\.)*)\$\{/g);
  return [...new Set([...found].map(([, key, group]) => key ?? group ?? ""))];
}

/**
 * The client components at which the server's part of these files ends.
 * @param {import("esbuild").Metafile["inputs"]} graph
 * @param {string[]} files
 * @returns {string[]}
 */
function clientEntries(graph, files) {
  const reached = new Set(files);
  const entries = [];
  for (const file of reached) {
    if (readFileSync(join(root, file), "utf8").startsWith('"use client"')) entries.push(file);
    else for (const { path, external } of graph[file]?.imports ?? []) if (!external) reached.add(path);
  }
  return entries;
}

/**
 * They are bundled, so that a function which nothing calls adds no key.
 * @param {string[]} entries
 * @returns {Promise<string[]>}
 */
async function keysOf(entries) {
  const contents = entries.map((file, index) => `export * as entry${index} from "./${file}";`).join("\n");
  const stdin = { contents, resolveDir: root };
  const { outputFiles = [] } = await build({ ...options, external: ["#words", "*.late"], stdin });
  return keysIn(outputFiles.map(({ text }) => text).join("\n"));
}

/**
 * By route, such as `/match/[id]`, or `/review/layout` for an inner layout. Those under `layout` are sent once, for every page.
 * A file `NAME.late.tsx` is fetched with its own messages, which are under `NAME`.
 * @returns {Promise<Record<string, string[]>>}
 */
export async function pageKeys() {
  const all = readdirSync(join(root, "app"), { recursive: true, encoding: "utf8" }).map(
    (file) => `app/${file.replaceAll("\\", "/")}`,
  );
  const files = all.filter((file) => !file.includes("/_") && /\/(page|layout|error|not-found)\.tsx$/.test(file));
  const { metafile } = await build({ ...options, entryPoints: files, metafile: true });
  const graph = metafile?.inputs ?? {};

  const pages = files.filter((file) => /\/page\.tsx$|^app\/.+\/layout\.tsx$/.test(file));
  const layout = await keysOf(
    clientEntries(
      graph,
      files.filter((file) => !pages.includes(file)),
    ),
  );
  const routes = pages.map(async (page) => [
    page.replace(/^app|(\/page)?\.tsx$/g, "") || "/",
    (await keysOf(clientEntries(graph, [page]))).filter((key) => !layout.includes(key)),
  ]);
  const lateParts = all
    .filter((file) => file.endsWith(".late.tsx"))
    .map(async (file) => [basename(file, ".late.tsx"), await keysOf([file])]);
  return { layout, ...Object.fromEntries(await Promise.all([...routes, ...lateParts])) };
}
