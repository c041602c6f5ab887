import { defineRefusals } from "@/server/words/refusal";

export const reviewRefusals = defineRefusals("review", {
  noWhatIfInSalvo: ["bad_input", "A salvo cannot be played on one shot at a time."],
  noSuchShot: ["bad_input", "The game has no such shot.", "index"],
  nothingLeftToHunt: ["bad_input", "These shots sink the whole fleet, so no cell is left to judge.", "cells"],
  reviewsBusy: ["rate_limited", "Many reviews are waiting. Try again in a minute."],
  reviewsTooOften: ["rate_limited", "Too many new reviews from this address. Try again in {wait}."],
  whatIfsTooOften: ["rate_limited", "Too many “what if” shots from this address. Try again in {wait}."],
});
