import { sql } from "drizzle-orm";
import { canStoreMoves } from "@/server/core/matches/downtime";
import { perRuntime } from "@/server/runtime/per-runtime";
import type { Runtime } from "@/server/runtime/runtime";

const lastAnswerOf = perRuntime(() => ({ isHealthy: true }));

/**
 * Pages reload as soon as this turns true. After an outage, their connections may come back later than those of the
 * moves, so they are tried too. At other times they are not: a crowd that keeps them busy is no outage.
 */
export async function isHealthy(runtime: Runtime): Promise<boolean> {
  const last = lastAnswerOf(runtime);
  last.isHealthy = (await canStoreMoves(runtime)) && (last.isHealthy || (await canServePages(runtime)));
  return last.isHealthy;
}

function canServePages({ db }: Runtime): Promise<boolean> {
  return db.execute(sql`select 1`).then(
    () => true,
    () => false,
  );
}
