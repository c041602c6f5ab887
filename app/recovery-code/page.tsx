import { redirect } from "next/navigation";
import type { ReactNode } from "react";
import type { RouteProps } from "@/app/_api/address";
import { param, pathOnSite, withQuery } from "@/app/_api/address";
import { currentViewer, serverApi } from "@/app/_api/server";
import { RecoveryCode } from "@/app/_features/accounts/recovery-code";
import { pageAt, titled } from "@/app/_shell/route";
import { Page } from "@/components/ui/page";
import { message } from "@/words/message";
import { getWords } from "@/words/react/server";

export const generateMetadata = titled(message("accounts.yourRecoveryCode"));

async function RecoveryCodePage({ searchParams }: RouteProps): Promise<ReactNode> {
  const t = await getWords();
  const next = pathOnSite(param(await searchParams, "next"));
  const username = (await currentViewer())?.username;
  if (!username) redirect(withQuery("/signin", { next: "/recovery-code" }));
  const methods = await (await serverApi()).account.signInMethods();
  return (
    <Page width="narrow" title={t("accounts.yourRecoveryCode")} lead={t("accounts.recoveryCodeLead")}>
      <div className="card min-h-56 p-5">
        <RecoveryCode username={username} hasPassword={methods.includes("password")} next={next} />
      </div>
    </Page>
  );
}

export default pageAt("/recovery-code", RecoveryCodePage);
