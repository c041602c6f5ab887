import { sql } from "drizzle-orm";
import type { Database } from "@/db/connection";

/** What a full disk does: small writes still commit, and a match's do not. Returns the function that ends it. */
export function refuseMatchWrites(db: Database): Promise<() => Promise<void>> {
  return failUpdates(db, "full_disk", "disk_full using message = 'No space left on device'", "true");
}

/** A fault that is one match's alone. Returns the function that ends it. */
export function breakMatch(db: Database, id: string, which: "ending" | "every write"): Promise<() => Promise<void>> {
  const when = `new.id = '${id}'${which === "ending" ? " and new.ended_at is not null" : ""}`;
  return failUpdates(db, "broken_match", "exception 'This match is broken'", when);
}

async function failUpdates(db: Database, name: string, error: string, when: string): Promise<() => Promise<void>> {
  await db.execute(
    sql.raw(`create function ${name}() returns trigger language plpgsql as $$ begin raise ${error}; end $$`),
  );
  await db.execute(
    sql.raw(`create trigger ${name} before update on matches for each row when (${when}) execute function ${name}()`),
  );
  return async () => void (await db.execute(sql.raw(`drop function if exists ${name} cascade`)));
}
