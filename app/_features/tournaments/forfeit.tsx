import type { ReactNode } from "react";
import { useWords } from "#words";
import { ConfirmButton } from "@/app/_shell/confirm-button";
import { message } from "@/words/message";

export function Forfeit({ leave }: { leave(): Promise<void> }): ReactNode {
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

export const decidedByOrganiser = message("tournaments.decidedByOrganiserCause");
