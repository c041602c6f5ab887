import type { ReactNode } from "react";
import { useWords } from "#words";
import type { NextStepProps, Starter } from "@/app/_features/play/panels";
import { ConfirmButton } from "@/app/_shell/confirm-button";
import { useOnDemand } from "@/app/_shell/use-on-demand";
import { message } from "@/words/message";

const load = (): Promise<typeof import("./after-match")> => import("./after-match");

/** Most matches are in no tournament, so the match page loads this part only when it is shown. */
export function BackToTournament({ view }: NextStepProps): ReactNode {
  const loaded = useOnDemand(load, true);
  return loaded && <loaded.AfterMatch view={view} />;
}

function Forfeit({ leave }: { leave(): Promise<void> }): ReactNode {
  const t = useWords();
  return (
    <ConfirmButton
      tone="quiet"
      className="shrink-0"
      question={t("tournaments.forfeitThisPairing")}
      consequence={t("tournaments.forfeitConsequence")}
      yes={t("tournaments.yesForfeit")}
      onConfirm={leave}
    >
      {t("tournaments.forfeit")}
    </ConfirmButton>
  );
}

export const tournamentStarter: Starter = {
  afterCallOff: [BackToTournament],
  whyAnnulled: message("tournaments.decidedByOrganiserCause"),
  Leave: Forfeit,
};
