import type { HabitModel } from "@/engine/habits/model";
import type { Outlook } from "@/engine/ledger/outlook";
import { outlookAt } from "@/engine/review/analyst";
import type { Appraisal } from "@/engine/review/grade";
import { appraise, type JudgedShot, judgeShot } from "@/engine/review/judge-shot";
import type { Past, Sighting, Study } from "@/engine/review/reading";
import { sight, studyPast } from "@/engine/review/reading";
import type { Cell } from "@/engine/rules/cell";
import type { Fleet } from "@/engine/rules/fleet";
import { type Position, withOriginalRules } from "@/engine/rules/position";
import type { RuleSetName } from "@/engine/rules/rule-set";
import { ruleSets } from "@/engine/rules/rule-set";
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

export const studyTask: Task<{ rules: RuleSetName; past: Past; fleet: Fleet }, Study> = {
  name: "study",
  priority: priorities.review,
  timeLimitMs: 30_000,
  run: ({ rules, past, fleet }) => studyPast(ruleSets[rules], past, fleet),
};

export const sightTask: Task<{ position: Position; model: HabitModel; cell: Cell; solverCell: Cell }, Sighting> = {
  name: "sight",
  priority: priorities.review,
  timeLimitMs: 30_000,
  run: ({ position, model, cell, solverCell }) => sight(withOriginalRules(position), model, cell, solverCell),
};

export const reviewTasks = [judgeShotTask, studyTask, sightTask, outlookTask, appraiseTask];
