import { cookies } from "next/headers";
import { redirect } from "next/navigation";
import type { ReactNode } from "react";
import { param, pathOnSite, type Query, withQuery } from "@/app/_api/address";
import { refusalCarrier } from "@/app/_api/refusal-carrier";
import { currentSite, currentViewer, serverApi } from "@/app/_api/server";
import { RefreshOnSettings } from "@/app/_shell/site";
import { ButtonLink } from "@/components/ui/button";
import { DeadEnd } from "@/components/ui/dead-end";
import { Fault } from "@/components/ui/fault";
import { Link } from "@/components/ui/link";
import { Page } from "@/components/ui/page";
import { bridge } from "@/server/site/bridge";
import type { Message } from "@/words/message";
import { message } from "@/words/message";
import { getWords } from "@/words/react/server";
import { EntranceForm } from "./entrance-form";
import { ProviderButtons } from "./provider-buttons";
import { nextCookie, providersAmong } from "./providers";

/** What to say when a sign-in through a provider fails, by next-auth's name for the error. */
const providerFaults: Record<string, Message> = {
  OAuthCallbackError: message("accounts.providerRefused"),
};

const otherFault = message("accounts.signInFailed");

/** The sign-up or the sign-in page. `next` in the address carries what the player had pressed. */
export async function Entrance({ isNew, query }: { isNew: boolean; query: Query }): Promise<ReactNode> {
  const t = await getWords();
  const error = param(query, "error");
  const next = pathOnSite(param(query, "next") ?? (error && (await cookies()).get(nextCookie)?.value));
  const kind = (await currentViewer())?.kind;
  if (kind === "member") redirect(next);
  const [provider] = isNew && kind === "guest" ? providersAmong(await (await serverApi()).account.signInMethods()) : [];
  const onward = { next: next === "/" ? null : next };
  const site = await currentSite();
  const isClosed = site.signUps === "closed";
  const refusal = param(query, "code") === "forbidden" ? (await cookies()).get(refusalCarrier)?.value : undefined;
  const followSettings = <RefreshOnSettings renderedVersion={site.version} />;
  if (isNew && isClosed) {
    return (
      <DeadEnd title={t("accounts.signUpsAreClosed")} text={t("accounts.notTakingAccounts", { name: site.name })}>
        {followSettings}
        <ButtonLink tone="main" href={withQuery("/signin", onward)}>
          {t("accounts.signIn")}
        </ButtonLink>
        <ButtonLink href="/about">{t("accounts.askWhoeverRunsIt")}</ButtonLink>
      </DeadEnd>
    );
  }
  const reasonToSignIn = site.guests ? t("accounts.whySignIn") : t("accounts.membersOnly");
  const lead = isNew
    ? site.signUps === "code"
      ? t("accounts.signUpLeadWithCode")
      : t("accounts.signUpLead")
    : reasonToSignIn;
  return (
    <Page
      width="narrow"
      title={isNew ? t("accounts.joinTheFleet") : t("accounts.welcomeBack")}
      lead={kind === "guest" ? `${lead} ${t("accounts.guestMatchesCome")}` : lead}
    >
      {followSettings}
      <Fault>{error && t.text(refusal ?? providerFaults[error] ?? otherFault)}</Fault>
      {provider && <p className="text-sm">{t("accounts.providerAttached", { provider })}</p>}
      <div className="card p-5">
        <EntranceForm way={isNew ? "signup" : "signin"} next={next} given={{ code: param(query, "code") }} />
      </div>
      <ProviderButtons providers={bridge().providers} next={next} />
      <p hidden={isClosed} className="text-center text-muted">
        {isNew ? `${t("accounts.alreadyHaveAnAccount")} ` : `${t("accounts.newHere")} `}
        <Link className="link text-ink" href={withQuery(isNew ? "/signin" : "/signup", onward)}>
          {isNew ? t("accounts.signInInstead") : t("accounts.createAnAccount")}
        </Link>
      </p>
      {!isNew && (
        <Link className="link -mt-2 justify-self-center text-sm text-muted" href={withQuery("/recover", onward)}>
          {t("accounts.forgottenYourPassword")}
        </Link>
      )}
    </Page>
  );
}
