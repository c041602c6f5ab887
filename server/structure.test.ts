// Holds the layers of docs/architecture.md. Imports of types count, and so do relative paths.

import { execFileSync } from "node:child_process";
import { existsSync, readFileSync } from "node:fs";
import { posix } from "node:path";
import { expect, test } from "vitest";

/** A feature that is not listed here imports no other feature. */
const featureImports = {
  bots: ["accounts"],
  daily: ["reviews"],
  demo: ["accounts", "anytime", "bots", "daily", "invitations", "moderation", "replays", "tournaments", "reviews"],
  hosting: ["moderation"],
  moderation: ["accounts", "replays", "tournaments"],
  profiles: ["reviews"],
  puzzles: ["replays"],
  reviews: ["replays"],
  tournaments: ["replays"],
};

const serverLayers = ["refusals", "runtime", "core", "features", "features.ts", "worker.ts", "site"];

const mayImport = {
  engine: [],
  db: ["engine"],
  components: ["engine"],
  server: ["db", "engine"],
  app: ["components", "engine", "server"],
};

/** The folder that a file counts for: `engine/rules`, `app/_shell`, `server/features/lobby`. A file above those is its own. */
function folderOf(file) {
  return file.split("/", /^server\/(core|features)\//.test(file) ? 3 : 2).join("/");
}

function importsIn(file, text) {
  return [...text.matchAll(/(?:\bfrom |\bimport\(?\s*)"((?:\.|@\/)[^"]*)"/g)].map(([, path]) => {
    const bare = path.startsWith("@/") ? path.slice(2) : posix.join(posix.dirname(file), path);
    return { from: file, to: [`${bare}.ts`, `${bare}.tsx`].find(existsSync) ?? bare };
  });
}

/** Why the import is not allowed, or nothing. */
function faultOf({ from, to }) {
  const [[top, layer, feature], [toTop, toLayer, toFeature]] = [from.split("/"), to.split("/")];
  if (top !== toTop && !mayImport[top].includes(toTop)) return "this part of the project may not import that one";
  if (["app", "components"].includes(top)) {
    if (toTop === "server" && !/^server\/site\/(api-types|bridge)\.ts$/.test(to)) return "pages use only procedures";
    if (/^engine\/computer\/(?!levels)/.test(to)) return "the computer plays on the server";
  }
  if (top === "app" && toTop === "app" && layer !== toLayer) {
    if (layer.startsWith("_") && !toLayer.startsWith("_")) return "a shared folder may not import a route";
    if (layer === "_shell" && toLayer !== "_api") return "the shell knows no feature";
  }
  if (top !== "server") return undefined;
  if (from.endsWith("/router.ts") && toTop === "db") return "a router calls an operation, and not the database";
  if (toTop !== "server") return undefined;
  if (!serverLayers.includes(layer) || !serverLayers.includes(toLayer)) return "this is in no layer";
  if (serverLayers.indexOf(toLayer) > serverLayers.indexOf(layer)) return "a layer may not import one above it";
  const isBetweenFeatures = layer === "features" && toLayer === "features" && feature !== toFeature;
  return isBetweenFeatures && !featureImports[feature]?.includes(toFeature) ? "it is not in featureImports" : undefined;
}

/** The folders around one cycle, or nothing. */
function cycleIn(imports) {
  const edges = imports.map(({ from, to }) => [folderOf(from), folderOf(to)]).filter(([from, to]) => from !== to);
  const cleared = new Set();
  function walk(folder, path) {
    if (path.includes(folder)) return [...path.slice(path.indexOf(folder)), folder];
    if (cleared.has(folder)) return undefined;
    cleared.add(folder);
    return edges
      .filter(([from]) => from === folder)
      .map(([, to]) => walk(to, [...path, folder]))
      .find(Boolean);
  }
  return edges.map(([from]) => walk(from, [])).find(Boolean);
}

const sources = execFileSync(
  "git",
  ["ls-files", "--cached", "--others", "--exclude-standard", ...Object.keys(mayImport)],
  { encoding: "utf8" },
)
  .split("\n")
  .filter((file) => /\.tsx?$/.test(file) && !/\.test\.|\/testing\//.test(file) && existsSync(file));
const imports = sources.flatMap((file) => importsIn(file, readFileSync(file, "utf8")));

test("imports run down the layers, and never back", () => {
  expect(imports.length).toBeGreaterThan(1000);
  expect(imports.filter(faultOf).map((one) => `${one.from} imports ${one.to}: ${faultOf(one)}`)).toEqual([]);
});

test("no folders of the server or the app import each other, however long the way round", () => {
  expect(cycleIn(imports.filter(({ from }) => /^(server|app)\//.test(from)))).toBeUndefined();
});

test("the engine uses nothing of Node, since it runs in the browser too", () => {
  expect(sources.filter((file) => file.startsWith("engine/") && readFileSync(file, "utf8").includes('"node:'))).toEqual(
    [],
  );
});

test.each([
  ["server/core/users/session.ts", 'import { x } from "../../features/lobby/search";'],
  ["server/runtime/bus.ts", 'import type { X } from "@/server/core/users/session";'],
  ["server/features/lobby/search.ts", 'await import("../accounts/register");'],
  ["engine/ladder.ts", 'export { x } from "../db/connection";'],
  ["app/page.tsx", 'import "../server/features";'],
])("the check catches %s with %s", (file, text) => {
  expect(importsIn(file, text).filter(faultOf)).toHaveLength(1);
});

test("the check catches a cycle through a third folder", () => {
  const ring = ["a", "b", "c"].map((name, index, all) => ({
    from: `app/_${name}/x.ts`,
    to: `app/_${all[(index + 1) % 3]}/y.ts`,
  }));
  expect(cycleIn(ring)).toEqual(["app/_a", "app/_b", "app/_c", "app/_a"]);
});
