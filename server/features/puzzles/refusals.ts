import { defineRefusals } from "@/server/words/refusal";

export const puzzleRefusals = defineRefusals("puzzle", {
  noSuchPuzzle: ["not_found", "There is no such puzzle. Check the link."],
  noPuzzleYet: ["not_found", "New puzzles are being made. Try again in a few seconds."],
  shipsNeverTouch: ["bad_input", "Ships may not touch under these rules. Pick another theme.", "theme"],
  puzzleCellTaken: ["already_fired", "{cell} has been fired at. Pick another cell."],
  answersTooOften: ["rate_limited", "Too many answers to puzzles. Try again in {wait}."],
});
