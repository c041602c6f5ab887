// What features add to a match's result. Its scripts are fetched once the first shot is fired.

import type { ReactNode } from "react";
import type { MatchView } from "@/server/site/api-types";
import { ChatButton } from "./_features/chat/chat";
import { PlayAgain } from "./_features/computer/starter";
import { WhatNemesisKnew } from "./_features/computer/what-it-knew";
import { Rematch, RematchNews } from "./_features/invitations/rematch";
import { PlaceOnLadder } from "./_features/leaderboards/place-on-ladder";
import { NewOpponent } from "./_features/lobby/new-opponent";
import { ReportOpponent } from "./_features/moderation/report-button";
import { FollowOpponent } from "./_features/people/follow-button";
import type { ResultPanels } from "./_features/play/panels";
import { Result } from "./_features/play/result";
import { Story } from "./_features/reviews/story";
import { BackToTournament } from "./_features/tournaments/starter";

const betweenPeople = [Rematch, NewOpponent];

const panels: ResultPanels = {
  news: [PlaceOnLadder, Story, WhatNemesisKnew, RematchNews],
  foot: [ChatButton, FollowOpponent, ReportOpponent],
  nextSteps: {
    lobby: betweenPeople,
    invitation: betweenPeople,
    anytime: betweenPeople,
    computer: [PlayAgain],
    tournament: [BackToTournament],
  },
};

export function ResultWithPanels({ view }: { view: MatchView }): ReactNode {
  return <Result view={view} {...panels} />;
}
