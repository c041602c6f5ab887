import type { Placement } from "@/engine/rules/placement";
import { presets } from "@/engine/rules/rule-set";
import { parHunts } from "@/engine/training/par";
import { priorities, type Task } from "@/server/runtime/tasks";

export const parTask: Task<readonly Placement[], number[]> = {
  name: "par",
  priority: priorities.page,
  timeLimitMs: 60_000,
  run: (fleet) => parHunts(presets.classic, fleet),
};

export const dailyTasks = [parTask];
