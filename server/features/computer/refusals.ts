import { defineRefusals } from "@/server/words/refusal";

export const computerRefusals = defineRefusals("computer", {
  levelIsUnranked: ["bad_input", "The {level} plays no ranked matches. Pick a level that has a rating."],
  rulesAreUnranked: ["bad_input", "Only {rules} matches against the computer can be ranked."],
  otherLevel: ["bad_input", "That match was not against the {level}."],
  matchesTooOften: ["rate_limited", "Too many matches against the computer. Try again in {wait}."],
});
