import { defineNotices } from "@/server/core/inbox/kinds";
import { defineMessages } from "@/server/words/library";

export const anytimeNotices = defineNotices(
  defineMessages("notice.anytime", {
    fleetTaken: "{name} has taken on your fleet. Your hunt is ready.",
    fleetOffered: "{name} has a fleet waiting for you.",
    rematchOffered: "{name} wants a rematch, and has a fleet waiting for you.",
    fleetDeclined: "{name} has declined your fleet.",
  }),
);
