import { defineRefusals } from "@/server/words/refusal";

export const leaderboardRefusals = defineRefusals("leaderboard", {
  dateNeedsPeriod: ["bad_input", "A date goes with wins by day, week or month, and not with ratings.", "date"],
  periodNotYet: ["not_found", "That day, week or month has not begun.", "date"],
});
