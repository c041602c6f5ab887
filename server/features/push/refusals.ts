import { defineRefusals } from "@/server/words/refusal";

export const pushRefusals = defineRefusals("push", {
  unknownPushService: [
    "bad_input",
    "This browser's push service is not one that the site knows, so it cannot notify you here.",
  ],
});
