import { execFile } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { type AddressInfo, createServer } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { promisify } from "node:util";
import { findPostgres } from "@/scripts/programs.js";

export async function freePort(): Promise<number> {
  const listener = createServer().listen(0, "127.0.0.1");
  await once(listener, "listening");
  const { port } = listener.address() as AddressInfo;
  await once(listener.close(), "close");
  return port;
}

export type ThrowawayPostgres = {
  /** Add a database's name. One called `postgres` is there from the start. */
  url: string;
  pid(): number;
  /** With no checkpoint, so that the next start must recover. */
  crash(): Promise<void>;
  start(): Promise<void>;
  /** And deletes it. */
  stop(): Promise<void>;
};

/** A Postgres server of its own, on loopback. A durable one has all of Postgres's default settings. */
export async function startThrowawayPostgres({ isDurable = false } = {}): Promise<ThrowawayPostgres> {
  const programs = findPostgres();
  if (!programs) throw new Error("This needs Postgres's server programs (Debian: sudo apt-get install postgresql).");
  const folder = mkdtempSync(join(tmpdir(), "flotilla-postgres-"));
  const cluster = join(folder, "cluster");
  const port = await freePort();

  // Postgres refuses to run as root.
  const isRoot = process.getuid?.() === 0;
  const execute = promisify(execFile);
  if (isRoot) await execute("chown", ["nobody", folder]);
  const run = async (program: string, ...args: string[]): Promise<void> => {
    const path = join(programs, program);
    await execute(
      isRoot ? "runuser" : path,
      [...(isRoot ? ["-u", "nobody", "--", path] : []), "-D", cluster, ...args],
      { cwd: folder },
    );
  };

  const options = `-p ${port} -c listen_addresses=127.0.0.1 -c unix_socket_directories='' -c fsync=${isDurable ? "on" : "off"}`;
  const start = (): Promise<void> => run("pg_ctl", "-l", join(folder, "log"), "-o", options, "-w", "start");
  const crash = (): Promise<void> => run("pg_ctl", "-m", "immediate", "-w", "stop");
  await run("initdb", "-U", "flotilla", "-A", "trust", "-E", "UTF8", "--no-locale", "--no-sync");
  await start();
  return {
    url: `postgres://flotilla@127.0.0.1:${port}`,
    pid: () => Number.parseInt(readFileSync(join(cluster, "postmaster.pid"), "utf8"), 10),
    crash,
    start,
    stop: () => crash().finally(() => rmSync(folder, { recursive: true })),
  };
}
