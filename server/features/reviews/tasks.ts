import type { HabitModel } from "@/engine/habits/model";
import type { Outlook } from "@/engine/ledger/outlook";
import { outlookAt } from "@/engine/review/analyst";
import type { Appraisal } from "@/engine/review/grade";
import type { GradedMove } from "@/engine/review/grade-move";
import { gradeMove } from "@/engine/review/grade-move";
import { appraise, type JudgedShot, judgeShot } from "@/engine/review/judge-shot";
import type { Past, Sighting, Study } from "@/engine/review/reading";
import { sight, studyPast } from "@/engine/review/reading";
import type { Cell } from "@/engine/rules/cell";
import type { Fleet } from "@/engine/rules/fleet";
import type { SentPosition } from "@/engine/rules/position";
import { receivePosition } from "@/engine/rules/position";
import type { RuleSetName } from "@/engine/rules/rule-set";
import { rulesNamed } from "@/engine/rules/rule-set";
import { priorities, type Task } from "@/server/runtime/tasks";

export const judgeShotTask: Task<{ position: SentPosition; cell: Cell; isHurried: boolean }, JudgedShot> = {
  name: "judgeShot",
  priority: priorities.review,
  timeLimitMs: 30_000,
  run: ({ position, cell, isHurried }) => judgeShot(receivePosition(position), cell, isHurried),
};

export const gradeMoveTask: Task<{ position: SentPosition; cells: readonly Cell[]; isHurried: boolean }, GradedMove> = {
  name: "gradeMove",
  priority: priorities.review,
  timeLimitMs: 30_000,
  run: ({ position, cells, isHurried }) => gradeMove(receivePosition(position), cells, isHurried),
};

export const outlookTask: Task<SentPosition, Outlook> = {
  name: "outlook",
  priority: priorities.review,
  timeLimitMs: 30_000,
  run: (position) => outlookAt(receivePosition(position)),
};

/** Someone is waiting for it, so it takes turns with the reviews that players wait for. */
export const appraiseTask: Task<SentPosition, Appraisal> = {
  name: "appraise",
  priority: priorities.ownReview,
  timeLimitMs: 30_000,
  run: (position) => appraise(receivePosition(position)),
};

export const studyTask: Task<{ rules: RuleSetName; past: Past; fleet: Fleet }, Study> = {
  name: "study",
  priority: priorities.review,
  timeLimitMs: 30_000,
  run: ({ rules, past, fleet }) => studyPast(rulesNamed(rules), past, fleet),
};

export const sightTask: Task<{ position: SentPosition; model: HabitModel; cell: Cell; solverCell: Cell }, Sighting> = {
  name: "sight",
  priority: priorities.review,
  timeLimitMs: 30_000,
  run: ({ position, model, cell, solverCell }) => sight(receivePosition(position), model, cell, solverCell),
};

export const reviewTasks = [judgeShotTask, gradeMoveTask, studyTask, sightTask, outlookTask, appraiseTask];
