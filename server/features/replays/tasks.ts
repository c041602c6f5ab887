import { exampleGame } from "@/engine/computer/example-game";
import type { Game } from "@/engine/record/game";
import type { Task } from "@/server/runtime/tasks";
import { priorities } from "@/server/runtime/tasks";
import type { Preview } from "./draw-preview";
import { drawPreview } from "./draw-preview";

export const exampleGameTask: Task<null, Game> = {
  name: "exampleGame",
  priority: priorities.page,
  timeLimitMs: 60_000,
  run: exampleGame,
};

export const drawPreviewTask: Task<Preview, Uint8Array> = {
  name: "drawPreview",
  priority: priorities.page,
  timeLimitMs: 30_000,
  run: drawPreview,
};

export const replayTasks = [exampleGameTask, drawPreviewTask];
