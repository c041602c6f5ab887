import type { Feature } from "@/server/runtime/feature";
import { reviewJob } from "./review-job";
import { reviewProcedures } from "./router";

export const reviewing = { procedures: { replay: reviewProcedures }, jobs: [reviewJob] } satisfies Feature;
