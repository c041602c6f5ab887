import type { Lesson } from "../review/lesson";
import type { HuntPhase } from "../training/phases";

/** In the order in which they are taught. The last is about placing, and the rest have exercises in firing. */
export const lessonNames = ["finish", "checkerboard", "count", "touching", "last", "hiding"] as const;
export type LessonName = (typeof lessonNames)[number];
export type FiringLesson = Exclude<LessonName, "hiding">;

/** The lesson for each kind of a review's advice. None teaches the rules under which ships may not touch. */
export const lessonForAdvice: Record<Lesson["kind"], FiringLesson | null> = {
  straying: "finish",
  line: "finish",
  finishing: "finish",
  spacing: "checkerboard",
  rim: "count",
  searching: "count",
  wasted: "count",
  touching: "touching",
  lastShip: "last",
  cleared: null,
};

export const lessonForPhase: Record<HuntPhase, FiringLesson> = {
  searching: "checkerboard",
  finishing: "finish",
  last: "last",
};
