// Which lessons have been done, kept on the device since they need no account.

import { useEffect, useState } from "react";
import { keepOnDevice, keptOnDevice } from "@/app/_shell/browser-storage";
import { type LessonName, lessonNames } from "@/engine/lessons/names";

const key = "flotilla-lessons";

function lessonsDone(): LessonName[] {
  return lessonNames.filter((name) => keptOnDevice(key)?.split(",").includes(name));
}

export function markDone(name: LessonName): void {
  keepOnDevice(key, [...lessonsDone(), name].join());
}

export function useLessonsDone(): LessonName[] {
  const [done, setDone] = useState<LessonName[]>([]);
  useEffect(() => setDone(lessonsDone()), []);
  return done;
}
