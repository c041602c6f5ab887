import type { Database } from "@/db/connection";
import { authSecret } from "@/db/schema/secret";
import { prepareDataFolder, storedSecret } from "./data-folder";

/**
 * The secret of a site on Postgres. It is kept in the database, since many hosts discard their disk at each deploy, and
 * processes need not share one. The first to start offers the secret in its data folder, so a site keeps the one it had.
 */
export async function sharedSecret(db: Database, dataFolder: string): Promise<string> {
  const [stored] = await db.select().from(authSecret);
  if (stored) return stored.secret;
  prepareDataFolder(dataFolder);
  await db
    .insert(authSecret)
    .values({ secret: storedSecret(dataFolder) })
    .onConflictDoNothing();
  return sharedSecret(db, dataFolder);
}
