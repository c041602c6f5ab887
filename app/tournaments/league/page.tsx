import { redirect } from "next/navigation";
import type { ReactNode } from "react";
import { withQuery } from "@/app/_api/address";
import { currentViewer } from "@/app/_api/server";
import { LeagueForm } from "@/app/_features/tournaments/league/league-form";
import { pageAt, titled } from "@/app/_shell/route";
import { Page } from "@/components/ui/page";
import { message } from "@/words/message";
import { getWords } from "@/words/react/server";

export const generateMetadata = titled(message("league.runALeague"));

async function NewLeaguePage(): Promise<ReactNode> {
  const t = await getWords();
  if ((await currentViewer())?.kind !== "member") redirect(withQuery("/signup", { next: "/tournaments/league" }));
  return (
    <Page title={t("league.runALeague")} lead={t("league.formLead")}>
      <LeagueForm />
    </Page>
  );
}

export default pageAt("/tournaments/league", NewLeaguePage);
