import { defineRefusals } from "@/server/words/refusal";

export const chatRefusals = defineRefusals("chat", {
  chatOff: ["forbidden", "Chat is turned off on this site."],
  chatOver: ["wrong_phase", "This match ended too long ago for chat."],
  chatUnavailable: ["forbidden", "You cannot chat with this opponent."],
  phrasesTooOften: ["rate_limited", "Too many phrases. Try again in {wait}."],
});
