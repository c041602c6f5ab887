import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { temporaryFolder } from "@/db/testing/temporary-folder";
import { isInstalled } from "./installed.js";

const server = { "node_modules/server": { version: "1.0.0" } };
const builder = { "node_modules/builder": { version: "2.0.0", dev: true } };
const locked = { "": {}, ...server, ...builder, "node_modules/for-macs": { version: "1.0.0", optional: true } };

test.each([
  ["everything", { ...server, ...builder }, [true, true]],
  ["the development packages pruned", server, [true, false]],
  ["an outdated package", { ...builder, "node_modules/server": { version: "0.9.0" } }, [false, false]],
  ["nothing", null, [false, false]],
])("with %s, a start and a build each know whether to install", (_, installed, expected) => {
  const project = temporaryFolder();
  writeFileSync(join(project, "package-lock.json"), JSON.stringify({ packages: locked }));
  if (installed) {
    mkdirSync(join(project, "node_modules"));
    writeFileSync(join(project, "node_modules", ".package-lock.json"), JSON.stringify({ packages: installed }));
  }
  expect([isInstalled(project, "production"), isInstalled(project, "all")]).toEqual(expected);
});
