// Writes the archive that a first start unpacks. Creating a Postgres cluster takes many seconds and most of a
// gigabyte, so this runs once, at build time, in a process of its own.

import { mkdirSync, rmSync } from "node:fs";
import { join } from "node:path";
import { PGlite } from "@electric-sql/pglite";
import { create } from "tar";
import { root } from "./run.js";

const folder = join(root, ".empty-database");
const cluster = join(folder, "cluster");

rmSync(folder, { recursive: true, force: true });
mkdirSync(folder);
await (await PGlite.create(cluster)).close();
await create({ file: join(folder, "cluster.tar.gz"), cwd: cluster, gzip: true, portable: true }, ["."]);
rmSync(cluster, { recursive: true });
