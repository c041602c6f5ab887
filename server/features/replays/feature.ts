import type { Feature } from "@/server/runtime/feature";
import { replayProcedures } from "./router";

export const replays = { procedures: { replay: replayProcedures } } satisfies Feature;
