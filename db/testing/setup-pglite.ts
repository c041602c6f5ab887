import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { PGlite } from "@electric-sql/pglite";

/** Creating a cluster takes seconds, so it is done once and each worker loads a copy. */
export default async function setup(project) {
  const folder = mkdtempSync(join(tmpdir(), "flotilla-pglite-"));
  const file = join(folder, "empty.tar");
  const empty = await PGlite.create();
  writeFileSync(file, Buffer.from(await (await empty.dumpDataDir("none")).arrayBuffer()));
  await empty.close();
  project.provide("pgliteImage", file);
  return () => rmSync(folder, { recursive: true });
}
