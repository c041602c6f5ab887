// Holds the layers of docs/architecture.md, and who may use which table.

import { expect, test } from "vitest";
import { importsIn, sourcesIn } from "./testing/import-graph";

/** A feature that is not listed here imports no other feature. */
const featureImports = {
  bots: ["accounts", "lobby"],
  computer: ["scouting"],
  daily: ["reviews"],
  demo: [
    "accounts",
    "anytime",
    "bots",
    "daily",
    "invitations",
    "moderation",
    "people",
    "replays",
    "tournaments",
    "reviews",
  ],
  "fair-play": ["moderation", "reviews"],
  highlights: ["replays", "reviews"],
  hosting: ["moderation"],
  leaderboards: ["people"],
  moderation: ["accounts", "replays"],
  profiles: ["reviews"],
  puzzles: ["replays"],
  reviews: ["replays", "scouting"],
  tournaments: ["moderation", "replays", "reviews"],
};

/** A file of `db/schema/` belongs to the feature of its name, unless it is listed here. */
const schemaOwners = {
  inbox: "core/inbox",
  jobs: "runtime",
  liveness: "core/matches",
  matches: "core/matches",
  "phase-totals": "features/reviews",
  "rate-limits": "runtime",
  ratings: "core/ratings",
  secret: "runtime",
  site: "core/site",
  users: "core/users",
};

/** Core's tables that anyone may join in a query, each with whoever else writes some of its columns. */
const publishedTables = {
  users: [
    "core/matches",
    "features/accounts",
    "features/bots",
    "features/demo",
    "features/lobby",
    "features/moderation",
    "features/people",
  ],
  matches: ["features/computer"],
  seats: ["features/reviews"],
  blocks: [],
  presence: [],
  ratings: [],
  ratingHistory: [],
};

const serverLayers = ["words", "runtime", "core", "features", "features.ts", "worker.ts", "site"];

const appLayers = ["_api", "_shell", "_features"];

const mayImport = {
  words: [],
  engine: ["words"],
  db: ["engine"],
  components: ["engine", "words"],
  server: ["db", "engine", "words"],
  app: ["components", "engine", "server", "words"],
};

/** The folder that a file counts for: `engine/rules`, `app/_features/chat`, `server/features/lobby`. A file above those is its own. */
function folderOf(file) {
  return file.split("/", /^(server\/(core|features)|app\/_features)\//.test(file) ? 3 : 2).join("/");
}

/** Why the import is not allowed, or nothing. */
function faultOf({ from, to }) {
  const [[top, layer, feature], [toTop, toLayer, toFeature]] = [from.split("/"), to.split("/")];
  if (top !== toTop && !mayImport[top].includes(toTop)) return "this part of the project may not import that one";
  if (["app", "components"].includes(top)) {
    if (toTop === "server" && !/^server\/site\/(api-types|bridge)\.ts$/.test(to)) return "pages use only procedures";
    if (/^engine\/computer\/(?!levels)/.test(to) && !from.endsWith(".worker.ts"))
      return "the computer plays on the server, or in a worker";
  }
  if (top === "app" && toTop === "app" && layer !== toLayer) {
    if (layer.startsWith("_") && !toLayer.startsWith("_"))
      return "only routes import routes, and the lists of features";
    if (layer.startsWith("_") && !appLayers.includes(layer)) return "a feature belongs in app/_features";
    if (appLayers.indexOf(toLayer) > appLayers.indexOf(layer) && layer.startsWith("_"))
      return "the shell knows no feature";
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

const sources = sourcesIn(...Object.keys(mayImport));
const imports = sources.flatMap(importsIn);

test("imports run down the layers, and never back", () => {
  expect(imports.length).toBeGreaterThan(1000);
  expect(imports.filter(faultOf).map((one) => `${one.from} imports ${one.to}: ${faultOf(one)}`)).toEqual([]);
});

test("no folders of the server or the app import each other, however long the way round", () => {
  expect(cycleIn(imports.filter(({ from }) => /^(server|app)\//.test(from)))).toBeUndefined();
});

test("the engine uses nothing of Node, since it runs in the browser too", () => {
  expect(sources.filter(({ file, text }) => /^(engine|words)\//.test(file) && text.includes('"node:'))).toEqual([]);
});

test.each([
  ["server/core/users/session.ts", 'import { x } from "../../features/lobby/search";'],
  ["server/runtime/bus.ts", 'import type { X } from "@/server/core/users/session";'],
  ["server/features/lobby/search.ts", 'await import("../accounts/register");'],
  ["engine/ladder.ts", 'export { x } from "../db/connection";'],
  ["app/page.tsx", 'import "../server/features";'],
])("the check catches %s with %s", (file, text) => {
  expect(importsIn({ file, text }).filter(faultOf)).toHaveLength(1);
});

test("the check catches a cycle through a third folder", () => {
  const ring = ["a", "b", "c"].map((name, index, all) => ({
    from: `app/_${name}/x.ts`,
    to: `app/_${all[(index + 1) % 3]}/y.ts`,
  }));
  expect(cycleIn(ring)).toEqual(["app/_a", "app/_b", "app/_c", "app/_a"]);
});

const tables = new Map(
  sources
    .filter(({ file }) => file.startsWith("db/schema/"))
    .flatMap(({ file, text }) => {
      const schema = file.slice("db/schema/".length, -".ts".length);
      const owner = schemaOwners[schema] ?? `features/${schema}`;
      return [...text.matchAll(/export const (\w+) = pgTable\(/g)].map(([, name]) => [name, owner]);
    }),
);

function trespassesIn(source) {
  const user = folderOf(source.file).slice("server/".length);
  const imported = importsIn(source).flatMap(({ to, names }) => (to.startsWith("db/schema/") ? names : []));
  return imported.flatMap((table) => {
    if (!tables.has(table) || tables.get(table) === user) return [];
    const writes = new RegExp(`\\.(insert|update|delete)\\(${table}\\)`).test(source.text);
    const isAllowed = table in publishedTables && (!writes || publishedTables[table].includes(user));
    return isAllowed
      ? []
      : `${source.file} ${writes ? "writes" : "reads"} ${table}: ask ${tables.get(table)}, its owner`;
  });
}

test("each table has one owner, and others ask that", () => {
  const folders = new Set(sources.map(({ file }) => folderOf(file)));
  expect([...tables].filter(([, owner]) => !folders.has(`server/${owner}`))).toEqual([]);
  expect(sources.filter(({ file }) => file.startsWith("server/")).flatMap(trespassesIn)).toEqual([]);
});

test.each([
  ["server/features/bots/list-bots.ts", 'import { searches } from "@/db/schema/lobby";'],
  ["server/features/push/push-job.ts", 'import { type X, notices as told } from "../../../db/schema/inbox";'],
  ["server/core/users/session.ts", 'import type { entrants } from "@/db/schema/tournaments";'],
  ["server/features/daily/scores.ts", 'import { ratings } from "@/db/schema/ratings"; db.update(ratings)'],
])("the check of tables catches %s with %s", (file, text) => {
  expect(trespassesIn({ file, text })).toHaveLength(1);
});

test("core never asks where a match came from", () => {
  const asks = /\borigin\s*[!=]==|switch \([\w.]*origin\)|\(matches\.origin/;
  expect(sources.filter(({ file, text }) => file.startsWith("server/core/") && asks.test(text))).toEqual([]);
});
