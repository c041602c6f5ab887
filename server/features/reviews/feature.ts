import { matchSaved } from "@/server/core/matches/hooks";
import type { Feature } from "@/server/runtime/feature";
import { reviewWhenIdle } from "./idle-reviews";
import { judgeAhead } from "./judge-ahead";
import { reviewJob } from "./review-job";
import { reviewProcedures } from "./router";

export const reviewing = {
  procedures: { replay: reviewProcedures },
  hooks: [matchSaved.on(judgeAhead)],
  jobs: [reviewJob],
  chores: [{ name: "idle reviews", everyMs: 2000, run: reviewWhenIdle }],
} satisfies Feature;
