import { redirect } from "next/navigation";
import type { ReactNode } from "react";
import { withQuery } from "@/app/_api/address";
import { currentViewer } from "@/app/_api/server";
import { TournamentForm } from "@/app/_features/tournaments/creating/tournament-form";
import { pageAt, titled } from "@/app/_shell/route";
import { Page } from "@/components/ui/page";
import { message } from "@/words/message";
import { getWords } from "@/words/react/server";

export const generateMetadata = titled(message("tournaments.runATournament"));

async function NewTournamentPage(): Promise<ReactNode> {
  const t = await getWords();
  if ((await currentViewer())?.kind !== "member") redirect(withQuery("/signup", { next: "/tournaments/new" }));
  return (
    <Page title={t("tournaments.runATournament")} lead={t("tournaments.formLead")}>
      <TournamentForm />
    </Page>
  );
}

export default pageAt("/tournaments/new", NewTournamentPage);
