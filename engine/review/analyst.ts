import { judgeShot } from "./judge-shot";
import type { Analyst } from "./review";
import { signsAlong } from "./signs";

/** Does the work on the calling thread. */
export const analyst: Analyst = { judge: judgeShot, signs: signsAlong };
