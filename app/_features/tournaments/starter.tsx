import type { ReactNode } from "react";
import { useWords } from "#words";
import type { Starter } from "@/app/_features/play/panels";
import { ConfirmButton } from "@/app/_shell/confirm-button";
import { message } from "@/words/message";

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
  whyAnnulled: message("tournaments.decidedByOrganiserCause"),
  Leave: Forfeit,
};
