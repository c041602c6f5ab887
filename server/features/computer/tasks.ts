import type { LevelName } from "@/engine/computer/levels";
import { nemesisShot } from "@/engine/computer/nemesis";
import { computerFleet } from "@/engine/computer/place";
import { shooters } from "@/engine/computer/shoot";
import type { History } from "@/engine/habits/history";
import type { HabitModel } from "@/engine/habits/model";
import { learnHabits } from "@/engine/habits/model";
import { secureRandom } from "@/engine/random";
import type { Cell } from "@/engine/rules/cell";
import type { Fleet } from "@/engine/rules/fleet";
import type { Position } from "@/engine/rules/position";
import { withOriginalRules } from "@/engine/rules/position";
import type { RuleSetName } from "@/engine/rules/rule-set";
import { ruleSets } from "@/engine/rules/rule-set";
import type { Task } from "@/server/runtime/tasks";
import { priorities } from "@/server/runtime/tasks";

const random = secureRandom();

export const computerShotTask: Task<{ level: LevelName; position: Position }, Cell> = {
  name: "computerShot",
  priority: priorities.liveMatch,
  timeLimitMs: 30_000,
  run: ({ level, position }) => shooters[level](withOriginalRules(position), random),
};

export const learnHabitsTask: Task<{ rules: RuleSetName; history: History }, HabitModel> = {
  name: "learnHabits",
  priority: priorities.liveMatch,
  timeLimitMs: 30_000,
  run: ({ rules, history }) => learnHabits(ruleSets[rules], history),
};

export const nemesisShotTask: Task<{ position: Position; model: HabitModel }, Cell> = {
  name: "nemesisShot",
  priority: priorities.liveMatch,
  timeLimitMs: 30_000,
  run: ({ position, model }) => nemesisShot(withOriginalRules(position), random, model),
};

/** `hunts` are the opponent's earlier ones, for Nemesis. */
export const computerFleetTask: Task<{ level: LevelName; rules: RuleSetName; hunts?: Cell[][] }, Fleet> = {
  name: "computerFleet",
  priority: priorities.newMatch,
  timeLimitMs: 30_000,
  run: ({ level, rules, hunts }) => computerFleet(level, ruleSets[rules], random, hunts),
};

export const computerTasks = [computerShotTask, learnHabitsTask, nemesisShotTask, computerFleetTask];
