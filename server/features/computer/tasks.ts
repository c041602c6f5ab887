import type { LevelName } from "@/engine/computer/levels";
import { computerFleet } from "@/engine/computer/place";
import { shooters } from "@/engine/computer/shoot";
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

export const computerFleetTask: Task<{ level: LevelName; rules: RuleSetName }, Fleet> = {
  name: "computerFleet",
  priority: priorities.newMatch,
  timeLimitMs: 30_000,
  run: ({ level, rules }) => computerFleet(level, ruleSets[rules], random),
};

export const computerTasks = [computerShotTask, computerFleetTask];
