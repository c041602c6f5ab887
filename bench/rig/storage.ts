import { sql } from "drizzle-orm";
import type { Database } from "@/db/connection";
import { rowsOf } from "@/db/rows";

/** Of the tables that grow with each match, with their indexes. */
export async function bytesPerMatch(db: Database): Promise<number> {
  const [row] = await rowsOf<{ bytes: number }>(
    db,
    sql`select ((pg_total_relation_size('matches') + pg_total_relation_size('seats') + pg_total_relation_size('rating_history')) / count(*))::int as bytes from matches`,
  );
  return row?.bytes ?? Number.NaN;
}
