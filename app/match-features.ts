"use client";

// What features add to the match page. Its scripts are near their budget, so a large panel loads itself on demand.

import { HuntOverPanel } from "./_features/anytime/hunt-over-panel";
import { ChatBubbles, ChatButton } from "./_features/chat/chat";
import { computerStarter } from "./_features/computer/starter";
import { Rematch, RematchNews } from "./_features/invitations/rematch";
import { NewOpponent, SearchAgain } from "./_features/lobby/after-match";
import { ReportOpponent } from "./_features/moderation/report-button";
import type { MatchPanels } from "./_features/play/panels";
import { Story } from "./_features/reviews/story";
import { tournamentStarter } from "./_features/tournaments/starter";

const betweenPeople = { afterResult: [Rematch, NewOpponent] };

export const matchPanels: MatchPanels = {
  besideTurn: [ChatButton],
  huntOver: [HuntOverPanel],
  overlays: [ChatBubbles],
  resultNews: [Story, RematchNews],
  resultFoot: [ChatButton, ReportOpponent],
  starters: {
    lobby: { ...betweenPeople, JustCalledOff: SearchAgain },
    invitation: betweenPeople,
    anytime: betweenPeople,
    computer: computerStarter,
    tournament: tournamentStarter,
  },
};
