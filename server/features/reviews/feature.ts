import type { Feature } from "@/server/runtime/feature";
import { reviewWhenIdle } from "./idle-reviews";
import { reviewJob } from "./review-job";
import { reviewProcedures } from "./router";

export const reviewing = {
  procedures: { replay: reviewProcedures },
  jobs: [reviewJob],
  chores: [{ name: "idle reviews", everyMs: 2000, run: reviewWhenIdle }],
} satisfies Feature;
