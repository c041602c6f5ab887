import { sql } from "drizzle-orm";
import type { Runtime } from "./runtime";

export function isHealthy({ db }: Runtime): Promise<boolean> {
  return db.execute(sql`select 1`).then(
    () => true,
    () => false,
  );
}
