// What features say of a match that was called off, by its origin. Its scripts are fetched only then.

import type { ReactNode } from "react";
import type { MatchView } from "@/server/site/api-types";
import { computerCallOff } from "./_features/computer/starter";
import { SearchAgain } from "./_features/lobby/search-again";
import { Aborted } from "./_features/play/aborted";
import type { CallOff } from "./_features/play/panels";
import { tournamentCallOff } from "./_features/tournaments/starter";

const byOrigin: Partial<Record<string, CallOff>> = {
  lobby: { JustCalledOff: SearchAgain },
  computer: computerCallOff,
  tournament: tournamentCallOff,
};

export function CalledOffWithPanels(props: { view: MatchView; justNow: boolean }): ReactNode {
  return <Aborted {...props} {...byOrigin[props.view.origin]} />;
}
