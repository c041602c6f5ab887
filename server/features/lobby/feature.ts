import type { Feature } from "@/server/runtime/feature";
import { lobbyHooks } from "./hooks";
import { clearLapsedSearches, pairPlayers } from "./pair-players";
import { lobbyProcedures } from "./router";

export const lobby = {
  procedures: { lobby: lobbyProcedures },
  hooks: lobbyHooks,
  chores: [
    { name: "pairing", everyMs: 500, run: pairPlayers },
    { name: "searches", everyMs: 60_000, run: clearLapsedSearches },
  ],
} satisfies Feature;
