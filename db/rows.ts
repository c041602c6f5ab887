import type { SQL } from "drizzle-orm";
import type { Database } from "./connection";

/** For SQL that the query builder cannot write. One driver answers with an array, and the other with `{ rows }`. */
export async function rowsOf<Row>(db: Database, query: SQL): Promise<Row[]> {
  const result = (await db.execute(query)) as Row[] | { rows: Row[] };
  return "rows" in result ? result.rows : result;
}
