import { matchOrigins, matchSaved } from "@/server/core/matches/hooks";
import type { Feature } from "@/server/runtime/feature";
import { computerProcedures } from "./router";
import { scheduleComputerTurn, takeDueTurns } from "./take-turn";

export const computer = {
  procedures: { lobby: computerProcedures },
  hooks: [matchOrigins.on("computer"), matchSaved.on(scheduleComputerTurn)],
  chores: [{ name: "computer", everyMs: 1000, run: takeDueTurns }],
} satisfies Feature;
