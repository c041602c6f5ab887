import type { Feature } from "@/server/runtime/feature";
import { lastResultProcedure, replayProcedures } from "./router";

export const replays = {
  procedures: { replay: replayProcedures, lobby: { lastResult: lastResultProcedure } },
} satisfies Feature;
