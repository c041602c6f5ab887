import type { ReactNode } from "react";
import { useWords } from "#words";
import { ButtonLink } from "@/components/ui/button";
import { DeadEnd } from "@/components/ui/dead-end";

export default function NotFound(): ReactNode {
  const t = useWords();
  return (
    <DeadEnd title={t("tournaments.noSuchTournament")} text={t("tournaments.noSuchTournamentHelp")}>
      <ButtonLink tone="main" href="/tournaments">
        {t("tournaments.seeTheTournaments")}
      </ButtonLink>
    </DeadEnd>
  );
}
