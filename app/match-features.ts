"use client";

// What features add to a match that is on. Its scripts are near their budget, so a large panel loads itself on demand.

import { BackToTournament } from "@/app/_features/tournaments/starter";
import { HuntOverPanel } from "./_features/anytime/hunt-over-panel";
import { ChatBubbles, ChatButton } from "./_features/chat/chat";
import type { MatchPanels } from "./_features/play/panels";
import { ScoutOpponent } from "./_features/scouting/scout-button";
import { decidedByOrganiser, Forfeit } from "./_features/tournaments/forfeit";
import { deferred } from "./_shell/deferred";

export const matchPanels: MatchPanels = {
  whilePlacing: [ScoutOpponent],
  besideTurn: [ScoutOpponent, ChatButton],
  huntOver: [HuntOverPanel],
  afterHunt: { tournament: BackToTournament },
  overlays: [ChatBubbles],
  leaving: { tournament: Forfeit },
  whyAnnulled: { tournament: decidedByOrganiser },
  calledOff: deferred(async () => (await import("./called-off-features")).CalledOffWithPanels),
  result: deferred(async () => (await import("./result-features")).ResultWithPanels),
};
