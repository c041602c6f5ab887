import type { Outlook } from "@/engine/ledger/outlook";
import { outlookAt } from "@/engine/review/analyst";
import type { Appraisal } from "@/engine/review/grade";
import { appraise, type JudgedShot, judgeShot } from "@/engine/review/judge-shot";
import type { Cell } from "@/engine/rules/cell";
import { type Position, withOriginalRules } from "@/engine/rules/position";
import { priorities, type Task } from "@/server/runtime/tasks";

export const judgeShotTask: Task<{ position: Position; cell: Cell; isHurried: boolean }, JudgedShot> = {
  name: "judgeShot",
  priority: priorities.review,
  timeLimitMs: 30_000,
  run: ({ position, cell, isHurried }) => judgeShot(withOriginalRules(position), cell, isHurried),
};

export const outlookTask: Task<Position, Outlook> = {
  name: "outlook",
  priority: priorities.review,
  timeLimitMs: 30_000,
  run: (position) => outlookAt(withOriginalRules(position)),
};

/** Someone is waiting for it, so it takes turns with the reviews that players wait for. */
export const appraiseTask: Task<Position, Appraisal> = {
  name: "appraise",
  priority: priorities.ownReview,
  timeLimitMs: 30_000,
  run: (position) => appraise(withOriginalRules(position)),
};

export const reviewTasks = [judgeShotTask, outlookTask, appraiseTask];
