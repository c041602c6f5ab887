// Mean shots to sink a classic fleet, from `npm run bench:bots -- lessons`.

import { type FiringLesson, lessonNames } from "./names";

/** A pupil's, with no lesson and then with each added to those before. */
const pupilShots = [95.3, 65.8, 56.9, 48.2, 44.5, 44];

export function worthOf(lesson: FiringLesson): { before: number; after: number } {
  const place = lessonNames.indexOf(lesson);
  return { before: pupilShots[place] ?? Number.NaN, after: pupilShots[place + 1] ?? Number.NaN };
}

/** The Admiral's for a fleet along the rim, and the Captain's for ships that all touch another and for ships that are apart. */
export const hidingShots = { alongRim: 29.8, touching: 48, apart: 51.5 };
