// What features add to a match that has ended. Its scripts are fetched once the first shot is fired.

import type { ReactNode } from "react";
import { ChatButton } from "./_features/chat/chat";
import { afterComputer } from "./_features/computer/after-match";
import { Rematch, RematchNews } from "./_features/invitations/rematch";
import { NewOpponent, SearchAgain } from "./_features/lobby/after-match";
import { ReportOpponent } from "./_features/moderation/report-button";
import { Ending } from "./_features/play/ending";
import type { EndingProps, ResultPanels } from "./_features/play/panels";
import { Story } from "./_features/reviews/story";
import { afterTournament } from "./_features/tournaments/ways-on";

const betweenPeople = { afterResult: [Rematch, NewOpponent] };

const panels: ResultPanels = {
  news: [Story, RematchNews],
  foot: [ChatButton, ReportOpponent],
  waysOn: {
    lobby: { ...betweenPeople, JustCalledOff: SearchAgain },
    invitation: betweenPeople,
    anytime: betweenPeople,
    computer: afterComputer,
    tournament: afterTournament,
  },
};

export function EndingWithPanels(props: EndingProps): ReactNode {
  return <Ending {...props} panels={panels} />;
}
