// Mean shots to sink a classic fleet, from `npm run bench:bots -- lessons`.

import { type FiringLesson, lessonNames } from "./names";

/** A pupil's, with no lesson and then with each added to those before. */
const pupilShots = [95.4, 64.8, 56.6, 48.8, 44.1, 43.5];

export function worthOf(lesson: FiringLesson): { before: number; after: number } {
  const place = lessonNames.indexOf(lesson);
  return { before: pupilShots[place] ?? Number.NaN, after: pupilShots[place + 1] ?? Number.NaN };
}

/** The Admiral's, by how the fleet is placed. */
export const hidingShots = { alongRim: 25.8, touching: 42.8, apart: 46.9 };
