// The players of an anytime match are seldom there to see what becomes of it.

import type { About } from "@/server/core/inbox/kinds";
import { defineNotices } from "@/server/core/inbox/kinds";
import { defineMessages } from "@/server/words/library";

const say = defineMessages("notice.hunt", {
  timeIsShort: "Time is running short for your hunt against {name}.",
  calledOff: "Your match with {name} was called off. No rating has changed.",
  won: "You beat {name}.",
  lost: "You lost to {name}.",
  wonRanked: "You beat {name} ({change, number, ::sign-always}).",
  lostRanked: "You lost to {name} ({change, number, ::sign-always}).",
});

export const huntNotices = defineNotices({
  timeIsShort: say.timeIsShort,
  anytimeCalledOff: say.calledOff,
  anytimeResult({ name, won, ratingChange: change }: About & { won: boolean; ratingChange: number | null }) {
    if (change === null) return (won ? say.won : say.lost)({ name });
    return (won ? say.wonRanked : say.lostRanked)({ name, change });
  },
});
