import { drizzle } from "drizzle-orm/postgres-js";
import postgres from "postgres";
import { type Connection, causeOf, SetupError } from "./connection";
import { migrate } from "./migrate";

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

/** One connection with no query timeout, for migrations and backups. It migrates nothing by itself. */
export async function connectAlone(url: string): Promise<Connection> {
  const client = postgres(url, { ...quiet, max: 1, connect_timeout: 5 });
  const close = (): Promise<void> => client.end({ timeout: 1 });
  await client`select 1`.catch(async (error: unknown) => {
    await close();
    throw new SetupError(
      `Cannot reach the database at ${placeOf(url)} (${causeOf(error)}). Start Postgres, correct DATABASE_URL, or unset it to use the embedded database.`,
    );
  });
  return { db: drizzle(client, { casing: "snake_case" }), relay: null, close };
}

async function migrateAlone(url: string, migrationsFolder: string): Promise<void> {
  const { db, close } = await connectAlone(url);
  try {
    await migrate(db, migrationsFolder);
  } catch (error) {
    if (error instanceof SetupError) throw error;
    throw new SetupError(
      `Cannot create Flotilla's tables at ${placeOf(url)} (${causeOf(error)}). Point DATABASE_URL at a database of its own that its user owns.`,
    );
  } finally {
    await close();
  }
}

/** Without the password. */
function placeOf(url: string): string {
  const { host, pathname } = new URL(url);
  return host + pathname;
}
