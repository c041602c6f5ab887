import type { Feature } from "@/server/runtime/feature";
import { leaderboardProcedures } from "./router";

export const leaderboards = { procedures: { leaderboard: leaderboardProcedures } } satisfies Feature;
