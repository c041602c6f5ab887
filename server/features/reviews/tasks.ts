import type { CostedJudgement } from "@/engine/review/grade";
import { judgeShot } from "@/engine/review/judge-shot";
import type { Signs } from "@/engine/review/signs";
import { signsAlong } from "@/engine/review/signs";
import type { Cell } from "@/engine/rules/cell";
import type { Position } from "@/engine/rules/position";
import { withOriginalRules } from "@/engine/rules/position";
import type { Task } from "@/server/runtime/tasks";
import { priorities } from "@/server/runtime/tasks";

export const judgeShotTask: Task<{ position: Position; cell: Cell; isHurried: boolean }, CostedJudgement> = {
  name: "judgeShot",
  priority: priorities.review,
  timeLimitMs: 30_000,
  run: ({ position, cell, isHurried }) => judgeShot(withOriginalRules(position), cell, isHurried),
};

export const signsAlongTask: Task<Position, Signs[]> = {
  name: "signsAlong",
  priority: priorities.review,
  timeLimitMs: 60_000,
  run: (position) => signsAlong(withOriginalRules(position)),
};

export const reviewTasks = [judgeShotTask, signsAlongTask];
