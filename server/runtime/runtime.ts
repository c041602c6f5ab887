import { join } from "node:path";
import type { Connection, Database } from "@/db/connection";
import { type Bus, openBus } from "./bus";
import type { Config, Mode, Settings } from "./config";
import { prepareDataFolder, storedSecret } from "./data-folder";
import type { Feature } from "./feature";
import type { Registration } from "./hooks";
import { createLog, type Log } from "./log";
import type { Metrics } from "./metrics";
import { sharedSecret } from "./shared-secret";
import { openTimers, type Timers } from "./timers";
import { openWorkers, type Workers } from "./workers";

/** All that a feature may touch. Tests pass their own time, database and workers. */
export type Runtime = {
  config: Config;
  folders: Folders;
  db: Database;
  /** Only for the single statements that a move or a clock needs. Nothing else can take its connections. */
  movesDb: Database;
  bus: Bus;
  log: Log;
  workers: Workers;
  timers: Timers;
  hooks: readonly Registration[];
  /** Null unless they are asked for. */
  metrics: Metrics | null;
  now(): number;
  close(): Promise<void>;
};

export type Folders = { data: string; package: string };

export async function openRuntime(
  settings: Settings,
  folders: Folders,
  mode: Mode,
  features: readonly Feature[],
): Promise<Runtime> {
  const connection = await connect(settings, folders);
  const authSecret =
    settings.authSecret ??
    (settings.databaseUrl ? await sharedSecret(connection.db, folders.data) : storedSecret(folders.data));
  const config = { ...settings, ...mode, authSecret };
  const log = createLog(config.logLevel);
  const bus = await openBus(connection.relay, log);
  const workers = openWorkers(join(folders.package, "dist", "worker.js"), log, config.workerThreads);
  const timers = openTimers(log);

  async function close(): Promise<void> {
    await timers.close();
    await workers.close();
    await bus.close();
    await connection.close();
  }

  const metrics = config.metrics && (await import("./metrics")).createMetrics();
  const hooks = features.flatMap((feature) => feature.hooks ?? []);
  const { db, movesDb } = connection;
  return { config, folders, db, movesDb, bus, log, workers, timers, hooks, metrics, now: Date.now, close };
}

/** Each driver is loaded only where it is used. */
async function connect({ databaseUrl }: Settings, folders: Folders): Promise<Connection> {
  if (databaseUrl) return (await import("@/db/postgres")).connectPostgres(databaseUrl, migrationsIn(folders));
  prepareDataFolder(folders.data);
  return (await import("@/db/embedded")).connectEmbedded(folders.data, migrationsIn(folders));
}

export function migrationsIn(folders: Folders): string {
  return join(folders.package, "db", "migrations");
}
