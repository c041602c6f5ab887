"use client";

// What features add to a match that is on. Its scripts are near their budget, so a large panel loads itself on demand.

import { HuntOverPanel } from "./_features/anytime/hunt-over-panel";
import { ChatBubbles, ChatButton } from "./_features/chat/chat";
import { computerStarter } from "./_features/computer/starter";
import { SearchAgain } from "./_features/lobby/search-again";
import type { MatchPanels } from "./_features/play/panels";
import { tournamentStarter } from "./_features/tournaments/starter";
import { deferred } from "./_shell/deferred";

export const matchPanels: MatchPanels = {
  besideTurn: [ChatButton],
  huntOver: [HuntOverPanel],
  overlays: [ChatBubbles],
  starters: { lobby: { JustCalledOff: SearchAgain }, computer: computerStarter, tournament: tournamentStarter },
  result: deferred(async () => (await import("./result-features")).ResultWithPanels),
};
