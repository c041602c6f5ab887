import { redirect } from "next/navigation";
import type { ReactNode } from "react";
import { EntranceForm } from "@/app/_features/accounts/entrance-form";
import { pageAt, titled } from "@/app/_shell/route";
import { Page } from "@/components/ui/page";
import { message } from "@/words/message";
import { getWords } from "@/words/react/server";
import { param, pathOnSite, type RouteProps, withQuery } from "../_api/address";
import { currentViewer, serverApi } from "../_api/server";

export const generateMetadata = titled(message("accounts.chooseAName"));

/** Where GitHub and Google send a player back to. Only someone new stops here. */
async function WelcomePage({ searchParams }: RouteProps): Promise<ReactNode> {
  const t = await getWords();
  const next = pathOnSite(param(await searchParams, "next"));
  const viewer = await currentViewer();
  if (viewer?.kind === "member") redirect(next);
  if (!viewer || (await (await serverApi()).account.signInMethods()).length === 0)
    redirect(withQuery("/signin", { next }));
  return (
    <Page width="narrow" title={t("accounts.chooseAName")} lead={t("accounts.chooseNameLead")}>
      <div className="card p-5">
        <EntranceForm way="name" next={next} />
      </div>
    </Page>
  );
}

export default pageAt("/welcome", WelcomePage);
