import type { RankedRules } from "@/engine/ladder";
import { seededRandom } from "@/engine/random";
import { rulesNamed } from "@/engine/rules/rule-set";
import type { Report } from "@/engine/rules/shot";
import { generatedHunt, type Puzzle, puzzlesIn } from "@/engine/training/puzzle";
import type { Theme } from "@/engine/training/themes";
import { priorities, type Task } from "@/server/runtime/tasks";

/** A hunt that was played, or the seed from which to generate one. */
export type PuzzleSource = readonly Report[] | number;

/** One hunt a task, so that whatever matters more never waits long for the thread. */
export const findPuzzlesTask: Task<{ rules: RankedRules; source: PuzzleSource; wanted: readonly Theme[] }, Puzzle[]> = {
  name: "findPuzzles",
  priority: priorities.idle,
  timeLimitMs: 60_000,
  run({ rules: name, source, wanted }) {
    const rules = rulesNamed(name);
    const hunt = typeof source === "number" ? generatedHunt(rules, seededRandom(source)) : { rules, shots: source };
    return puzzlesIn(hunt, wanted);
  },
};

export const puzzleTasks = [findPuzzlesTask];
