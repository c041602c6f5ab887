import type { Feature } from "@/server/runtime/feature";
import { matchProcedures } from "./router";

export const play = { procedures: { match: matchProcedures } } satisfies Feature;
