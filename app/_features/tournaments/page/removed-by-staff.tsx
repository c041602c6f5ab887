import type { Metadata } from "next";
import type { ReactNode } from "react";
import { useWords } from "#words";
import { ButtonLink } from "@/components/ui/button";
import { DeadEnd } from "@/components/ui/dead-end";
import { message } from "@/words/message";
import { getWords } from "@/words/react/server";

const title = message("tournaments.tournamentRemoved");

export async function removedMetadata(): Promise<Metadata> {
  const t = await getWords();
  return { title: t.text(title), robots: { index: false } };
}

export function RemovedByStaff(): ReactNode {
  const t = useWords();
  return (
    <DeadEnd title={t.text(title)} text={t("tournaments.removedByStaff")}>
      <ButtonLink tone="main" href="/tournaments">
        {t("tournaments.seeTheTournaments")}
      </ButtonLink>
    </DeadEnd>
  );
}
