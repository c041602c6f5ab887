import { execFileSync } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { createServer } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { findPostgres } from "@/scripts/programs.js";

export async function freePort() {
  const listener = createServer().listen(0, "127.0.0.1");
  await once(listener, "listening");
  const { port } = listener.address();
  await once(listener.close(), "close");
  return port;
}

/** A Postgres server of its own, on loopback. Add a database's name to `url`. */
export async function startThrowawayPostgres() {
  const programs = findPostgres();
  const folder = mkdtempSync(join(tmpdir(), "flotilla-postgres-"));
  const cluster = join(folder, "cluster");
  const port = await freePort();

  // Postgres refuses to run as root.
  const isRoot = process.getuid?.() === 0;
  if (isRoot) execFileSync("chown", ["nobody", folder]);
  function run(program, ...args) {
    const [command, ...rest] = [...(isRoot ? ["runuser", "-u", "nobody", "--"] : []), join(programs, program), ...args];
    execFileSync(command, rest, { cwd: folder, stdio: "pipe" });
  }

  run("initdb", "-D", cluster, "-U", "flotilla", "-A", "trust", "-E", "UTF8", "--no-locale", "--no-sync");
  const options = `-p ${port} -c listen_addresses=127.0.0.1 -c unix_socket_directories='' -c fsync=off`;
  run("pg_ctl", "-D", cluster, "-l", join(folder, "log"), "-o", options, "-w", "start");
  return {
    url: `postgres://flotilla@127.0.0.1:${port}`,
    stop() {
      run("pg_ctl", "-D", cluster, "-m", "immediate", "-w", "stop");
      rmSync(folder, { recursive: true });
    },
  };
}
