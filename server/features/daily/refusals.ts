import { defineRefusals } from "@/server/words/refusal";

export const dailyRefusals = defineRefusals("daily", {
  dayNotYet: ["not_found", "That day has not come yet."],
  dayBeforeSite: ["not_found", "That day was before this site began."],
  dailyUnfinished: ["wrong_phase", "Sink that day's fleet first."],
});
