import { exampleGame } from "@/engine/computer/example-game";
import type { Game } from "@/engine/record/game";
import type { Task } from "@/server/runtime/tasks";
import { priorities } from "@/server/runtime/tasks";

export const exampleGameTask: Task<null, Game> = {
  name: "exampleGame",
  priority: priorities.page,
  timeLimitMs: 60_000,
  run: exampleGame,
};

export const replayTasks = [exampleGameTask];
