import type { Task } from "@/server/runtime/tasks";
import { priorities } from "@/server/runtime/tasks";
import type { GifPlan } from "./draw-gif";
import { drawGif } from "./draw-gif";
import { renderSvg } from "./render-svg";

const terms = { priority: priorities.page, isSetApart: true, timeLimitMs: 30_000 } as const;

export const drawPngTask: Task<string, Uint8Array> = {
  ...terms,
  name: "drawPng",
  run: (svg) => renderSvg(svg, (image) => image.asPng()),
};

export const drawGifTask: Task<GifPlan, Uint8Array> = { ...terms, name: "drawGif", run: drawGif };

export const pictureTasks = [drawPngTask, drawGifTask];
