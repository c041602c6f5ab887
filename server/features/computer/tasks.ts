import { chooseMove } from "@/engine/computer/choose-move";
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
import type { SentPosition } from "@/engine/rules/position";
import { receivePosition } from "@/engine/rules/position";
import type { RuleSetName } from "@/engine/rules/rule-set";
import { rulesNamed } from "@/engine/rules/rule-set";
import type { Task } from "@/server/runtime/tasks";
import { priorities } from "@/server/runtime/tasks";

const random = secureRandom();

/** `size` is how many shots the move has. */
export type DueMove = { position: SentPosition; size: number };

export const computerMoveTask: Task<DueMove & { level: LevelName }, Cell[]> = {
  name: "computerMove",
  priority: priorities.liveMatch,
  timeLimitMs: 30_000,
  run: ({ level, position, size }) => chooseMove(shooters[level], receivePosition(position), size, random),
};

export const learnHabitsTask: Task<{ rules: RuleSetName; history: History }, HabitModel> = {
  name: "learnHabits",
  priority: priorities.liveMatch,
  timeLimitMs: 30_000,
  run: ({ rules, history }) => learnHabits(rulesNamed(rules), history),
};

export const nemesisMoveTask: Task<DueMove & { model: HabitModel }, Cell[]> = {
  name: "nemesisMove",
  priority: priorities.liveMatch,
  timeLimitMs: 30_000,
  run: ({ position, model, size }) =>
    chooseMove((known) => nemesisShot(known, random, model), receivePosition(position), size, random),
};

/** `hunts` are the opponent's earlier ones, for Nemesis. */
export const computerFleetTask: Task<{ level: LevelName; rules: RuleSetName; hunts?: Cell[][] }, Fleet> = {
  name: "computerFleet",
  priority: priorities.newMatch,
  timeLimitMs: 30_000,
  run: ({ level, rules, hunts }) => computerFleet(level, rulesNamed(rules), random, hunts),
};

export const computerTasks = [computerMoveTask, learnHabitsTask, nemesisMoveTask, computerFleetTask];
