import { defineRefusals } from "@/server/words/refusal";

export const inputRefusals = defineRefusals("input", {
  noLadder: ["bad_input", "This is only for the ranked rules: Classic, Streak and Russian."],
  badTime: ["bad_input", "Choose a time in the years 2000 to 2199."],
  badDate: ["bad_input", "Give a date such as 2027-01-31, in the years 2000 to 2199."],
  badTimeZone: ["bad_input", "That is not the name of a time zone, such as Europe/Berlin."],
  badCursor: ["bad_input", "That is not a page of this list. Start from the first page."],
});
