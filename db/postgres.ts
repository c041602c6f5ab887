import { drizzle } from "drizzle-orm/postgres-js";
import postgres, { type Options, type Sql } from "postgres";
import { type Connection, poolSizes } from "./connection";
import { migrate } from "./migrate";
import { cannotConnect, cannotMigrate } from "./postgres-faults";
import { type PostgresUrl, readPostgresUrl } from "./postgres-url";

type ClientOptions = Options<Record<string, never>>;

const channel = "flotilla";

/** What the queries and the driver's parsers take for granted. A server, a database or a role may be set otherwise. */
const assumedSettings = {
  search_path: "public",
  DateStyle: "ISO, MDY",
  IntervalStyle: "postgres",
  TimeZone: "UTC",
  extra_float_digits: "1",
  bytea_output: "hex",
  standard_conforming_strings: "on",
  default_transaction_isolation: "read committed",
};

export async function connectPostgres(databaseUrl: string, migrationsFolder: string): Promise<Connection> {
  const target = readPostgresUrl(databaseUrl);
  const connection = await findSettingsToPin(target);
  const alone = await openClient(target, { connection, max: 1 });
  await migrate(drizzle(alone), migrationsFolder)
    .catch((error: unknown) => Promise.reject(cannotMigrate(target.place, error)))
    .finally(() => alone.end({ timeout: 1 }));

  // With the driver's defaults, a frozen server hangs every query, and a restarted one is missed for 15 s.
  const connectSeconds = target.connectSeconds ?? 2;
  const openPool = (max: number): Promise<Sql> =>
    openClient(target, {
      connection,
      max,
      backoff: (attempt) => Math.min(0.1 * 2 ** attempt, 1),
      connect_timeout: connectSeconds,
      queue_timeout: connectSeconds,
      query_timeout: 5,
      cancel_timeout: 1,
    });
  const [client, movesClient] = [await openPool(poolSizes.db), await openPool(poolSizes.movesDb)];
  return {
    db: drizzle(client, { casing: "snake_case" }),
    movesDb: drizzle(movesClient, { casing: "snake_case" }),
    relay: {
      async send(payload) {
        await movesClient.notify(channel, payload);
      },
      async listen(onPayload, onConnected) {
        await client.listen(channel, onPayload, onConnected);
      },
    },
    close: async () => void (await Promise.all([client, movesClient].map((pool) => pool.end({ timeout: 2 })))),
  };
}

/** One connection for backups and restores. It migrates nothing, and by default a query may take any time. */
export async function connectAlone(databaseUrl: string, { querySeconds = 0 } = {}): Promise<Connection> {
  const target = readPostgresUrl(databaseUrl);
  const connection = await findSettingsToPin(target);
  const client = await openClient(target, { connection, max: 1, query_timeout: querySeconds });
  const db = drizzle(client, { casing: "snake_case" });
  return { db, movesDb: db, relay: null, close: () => client.end({ timeout: 1 }) };
}

/** Connects at once, so that whatever is wrong is reported in words and not by the first query. */
async function openClient({ url, place, connectSeconds }: PostgresUrl, options: ClientOptions): Promise<Sql> {
  const client = postgres(url, { onnotice: () => {}, connect_timeout: connectSeconds ?? 5, ...options });
  await client`select 1`.catch(async (error: unknown) => {
    await client.end({ timeout: 1 });
    throw cannotConnect(place, error);
  });
  return client;
}

/** Only the settings that differ are pinned, because PgBouncer refuses a connection that names most of them. */
async function findSettingsToPin(target: PostgresUrl): Promise<Record<string, string>> {
  const client = await openClient(target, { max: 1 });
  // The usual search path, `"$user", public`, is right unless a schema has the role's name.
  const rows = await client`
    select name, case name when 'search_path' then current_schema()::text else setting end as value from pg_settings
  `.finally(() => client.end({ timeout: 1 }));
  const found = Object.fromEntries(rows.map(({ name, value }) => [name, value]));
  return Object.fromEntries(Object.entries(assumedSettings).filter(([name, value]) => found[name] !== value));
}
