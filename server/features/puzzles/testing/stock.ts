import { puzzles } from "@/db/schema/puzzles";
import { seededRandom } from "@/engine/random";
import { presets } from "@/engine/rules/rule-set";
import { generatedHunt, puzzlesIn } from "@/engine/training/puzzle";
import { storePuzzles } from "../stock";

/** Stores the same classic puzzles every time, of the themes that are quickest to find, and gives their rows. */
export async function stockPuzzles({ db }, count) {
  const random = seededRandom(1);
  const found = [];
  while (found.length < count) found.push(...puzzlesIn(generatedHunt(presets.classic, random), ["gap", "last"]));
  await storePuzzles(db, "classic", found.slice(0, count));
  return db.select().from(puzzles).orderBy(puzzles.rating);
}
