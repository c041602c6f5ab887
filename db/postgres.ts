import { drizzle } from "drizzle-orm/postgres-js";
import { migrate } from "drizzle-orm/postgres-js/migrator";
import postgres from "postgres";
import { type Connection, SetupError } from "./connection";

const channel = "flotilla";
const quiet = { onnotice: (): void => {} };

export async function connectPostgres(url: string, migrationsFolder: string): Promise<Connection> {
  await migrateAlone(url, migrationsFolder);
  // With the driver's defaults, a frozen server hangs every query, and a restarted one is missed for 15 s.
  const client = postgres(url, {
    ...quiet,
    backoff: (attempt) => Math.min(0.1 * 2 ** attempt, 1),
    connect_timeout: 2,
    queue_timeout: 2,
    query_timeout: 5,
    cancel_timeout: 1,
  });
  return {
    db: drizzle(client, { casing: "snake_case" }),
    relay: {
      async send(payload) {
        await client.notify(channel, payload);
      },
      async listen(onPayload, onConnected) {
        await client.listen(channel, onPayload, onConnected);
      },
    },
    close: () => client.end({ timeout: 2 }),
  };
}

/** On one connection with no query timeout, under a lock that lasts as long as it does: processes may start together. */
async function migrateAlone(url: string, migrationsFolder: string): Promise<void> {
  const client = postgres(url, { ...quiet, max: 1, connect_timeout: 5 });
  const { host, pathname } = new URL(url);
  try {
    await client`select pg_advisory_lock(hashtext('flotilla migrations'))`.catch((error: unknown) => {
      throw new SetupError(
        `Cannot reach the database at ${host}${pathname} (${causeOf(error)}). Start Postgres, correct DATABASE_URL, or unset it to use the embedded database.`,
      );
    });
    await migrate(drizzle(client), { migrationsFolder }).catch((error: unknown) => {
      throw new SetupError(
        `Cannot create Flotilla's tables at ${host}${pathname} (${causeOf(error)}). Point DATABASE_URL at a database of its own that its user owns.`,
      );
    });
  } finally {
    await client.end({ timeout: 1 });
  }
}

function causeOf(error: unknown): string {
  if (error instanceof AggregateError) return causeOf(error.errors[0]);
  if (!(error instanceof Error)) return String(error);
  return error.cause ? causeOf(error.cause) : error.message;
}
