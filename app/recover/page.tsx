import type { ReactNode } from "react";
import { EntranceForm } from "@/app/_features/accounts/entrance-form";
import { pageAt, titled } from "@/app/_shell/route";
import { Link } from "@/components/ui/link";
import { Page } from "@/components/ui/page";
import { message } from "@/words/message";
import { getWords } from "@/words/react/server";
import { param, pathOnSite, type RouteProps } from "../_api/address";

export const generateMetadata = titled(message("accounts.recoverYourAccount"));

async function RecoverPage({ searchParams }: RouteProps): Promise<ReactNode> {
  const t = await getWords();
  const query = await searchParams;
  const given = { username: param(query, "name"), code: param(query, "code") };
  const lead = given.code ? t("accounts.recoverByLink") : t("accounts.recoverByCode");
  return (
    <Page width="narrow" title={t("accounts.recoverYourAccount")} lead={lead}>
      <div className="card p-5">
        <EntranceForm way="recover" next={pathOnSite(param(query, "next"))} given={given} />
      </div>
      <p className="text-center text-sm text-muted">
        {given.code ? t("accounts.linkNotWorking") : t("accounts.lostTheCodeToo")}{" "}
        {t.rich("accounts.askForNewLink", {
          link: (inside) => (
            <Link href="/about" className="link">
              {inside}
            </Link>
          ),
        })}
      </p>
    </Page>
  );
}

export default pageAt("/recover", RecoverPage);
