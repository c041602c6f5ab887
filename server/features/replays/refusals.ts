import { defineRefusals } from "@/server/words/refusal";

export const replayRefusals = defineRefusals("replay", {
  matchCalledOff: ["wrong_phase", "This match was called off before the battle began."],
  matchUnfinished: ["wrong_phase", "This match is still being played."],
  opponentNeedsPlayer: ["bad_input", "Name the player as well as their opponent.", "player"],
  noSuchOpponent: ["not_found", "No player has that opponent’s name.", "opponent"],
  datesBackwards: ["bad_input", "The first date is after the last.", "from"],
  tooManyBookmarks: ["too_many", "You can have at most {most, number} bookmarks. Remove one first."],
  resultNeedsPlayer: ["bad_input", "Name the player whose wins or losses you want."],
});
