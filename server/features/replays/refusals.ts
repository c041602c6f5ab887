import { defineRefusals } from "@/server/words/refusal";

export const replayRefusals = defineRefusals("replay", {
  matchCalledOff: ["wrong_phase", "This match was called off before the battle began."],
  matchUnfinished: ["wrong_phase", "This match is still being played."],
  resultNeedsPlayer: ["bad_input", "Name the player whose wins or losses you want."],
});
