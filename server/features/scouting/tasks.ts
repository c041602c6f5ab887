import type { Habit } from "@/engine/habits/claims";
import type { History } from "@/engine/habits/history";
import { habitBelief, learnHabits } from "@/engine/habits/model";
import { nameHabits } from "@/engine/habits/name-habits";
import { noHabits } from "@/engine/habits/suspicions";
import { type RuleSetName, rulesNamed } from "@/engine/rules/rule-set";
import { cellChances } from "@/engine/solver/belief";
import { priorities, type Task } from "@/server/runtime/tasks";

/** `chances` says by cell, in hundredths, where the next fleet is expected. It is null unless a habit is named. */
export type Scouted = { habits: Habit[]; chances: number[] | null };

export const scoutTask: Task<{ rules: RuleSetName; history: History }, Scouted> = {
  name: "scout",
  priority: priorities.page,
  timeLimitMs: 30_000,
  run({ rules: name, history }) {
    const rules = rulesNamed(name);
    const habits = nameHabits(rules, history);
    if (habits.length === 0) return { habits, chances: null };
    const { fresh } = habitBelief({ rules, shots: [] }, learnHabits(rules, history), noHabits(rules));
    return { habits, chances: Array.from(cellChances(fresh), (chance) => Math.min(100, Math.round(100 * chance))) };
  },
};

export const scoutingTasks = [scoutTask];
