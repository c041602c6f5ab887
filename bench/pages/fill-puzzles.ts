import { sql } from "drizzle-orm";
import type { Database } from "@/db/connection";
import { seededRandom } from "@/engine/random";
import { presets } from "@/engine/rules/rule-set";
import { generatedHunt, puzzlesIn } from "@/engine/training/puzzle";
import { themes } from "@/engine/training/themes";
import { storePuzzles } from "@/server/features/puzzles/stock";

/** A few real puzzles, copied under other ids and ratings until there are about `count`. */
export async function fillPuzzles(db: Database, count: number): Promise<void> {
  const random = seededRandom(1);
  const found = Array.from({ length: 6 }, () => puzzlesIn(generatedHunt(presets.classic, random), themes)).flat();
  const copies = Math.ceil(count / (await storePuzzles(db, "classic", found)));
  await db.execute(sql`insert into puzzles (id, rules, theme, shots, best, tempting, chances, rating, deviation, volatility)
    select left(md5(id || copy), 12), rules, theme, shots, best, tempting, chances, rating - 300 + 600.0 * copy / ${copies}::int, deviation, volatility
    from puzzles, generate_series(1, ${copies}::int) copy`);
  await db.execute(sql`analyze puzzles`);
}
