import type { Feature } from "@/server/runtime/feature";
import { reviewProcedures } from "./router";

export const reviewing = { procedures: { replay: reviewProcedures } } satisfies Feature;
