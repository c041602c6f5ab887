import { type Outlook, outlookOf } from "../ledger/outlook";
import type { Position } from "../rules/position";
import { surveyOf } from "../solver/survey";
import { gradeMove } from "./grade-move";
import type { Analyst } from "./judge-hunt";
import { judgeShot } from "./judge-shot";
import { sight, studyPast } from "./reading";

export function outlookAt(position: Position): Outlook {
  return outlookOf(surveyOf(position));
}

/** Does the work on the calling thread. */
export const analyst: Analyst = { judge: judgeShot, grade: gradeMove, outlook: outlookAt, study: studyPast, sight };
