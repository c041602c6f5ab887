import { sql } from "drizzle-orm";
import type { Database } from "@/db/connection";

/** What a full disk does: small writes still commit, and a match's do not. Returns the function that ends it. */
export async function refuseMatchWrites(db: Database): Promise<() => Promise<void>> {
  await db.execute(sql`create function full_disk() returns trigger language plpgsql as
    $$ begin raise disk_full using message = 'No space left on device'; end $$`);
  await db.execute(sql`create trigger full_disk before update on matches for each row execute function full_disk()`);
  return async () => void (await db.execute(sql`drop function if exists full_disk cascade`));
}
