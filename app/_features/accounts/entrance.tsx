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
import { EntranceForm } from "./entrance-form";
import { ProviderButtons } from "./provider-buttons";
import { nextCookie, providersAmong } from "./providers";

/** By the names that next-auth gives them. */
const providerFaults: Record<string, string> = {
  OAuthCallbackError: "That sign-in was cancelled or refused. Try again, or use a password.",
};

/** The sign-up or the sign-in page. `next` in the address carries what the player had pressed. */
export async function Entrance({ isNew, query }: { isNew: boolean; query: Query }): Promise<ReactNode> {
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
      <DeadEnd title="Sign-ups are closed" text={`${site.name} is not taking new accounts.`}>
        {followSettings}
        <ButtonLink tone="main" href={withQuery("/signin", onward)}>
          Sign in
        </ButtonLink>
        <ButtonLink href="/about">Ask whoever runs it</ButtonLink>
      </DeadEnd>
    );
  }
  const reasonToSignIn = site.guests ? "Sign in to play ranked matches." : "Only members can play on this site.";
  const lead = isNew
    ? `${site.signUps === "code" ? "The code, a" : "A"} name and a password are all it takes. No e-mail.`
    : reasonToSignIn;
  return (
    <Page
      width="narrow"
      title={isNew ? "Join the fleet" : "Welcome back"}
      lead={kind === "guest" ? `${lead} Your matches as a guest come with you.` : lead}
    >
      {followSettings}
      <Fault>{error && (refusal ?? providerFaults[error] ?? "That sign-in did not go through. Try again.")}</Fault>
      {provider && (
        <p className="text-sm">
          This browser began signing in with {provider}, so that {provider} account will open your new one too.
        </p>
      )}
      <div className="card p-5">
        <EntranceForm way={isNew ? "signup" : "signin"} next={next} given={{ code: param(query, "code") }} />
      </div>
      <ProviderButtons providers={bridge().providers} next={next} />
      <p hidden={isClosed} className="text-center text-muted">
        {isNew ? "Already have an account? " : "New here? "}
        <Link className="link text-ink" href={withQuery(isNew ? "/signin" : "/signup", onward)}>
          {isNew ? "Sign in instead" : "Create an account"}
        </Link>
      </p>
      {!isNew && (
        <Link className="link -mt-2 justify-self-center text-sm text-muted" href={withQuery("/recover", onward)}>
          Forgotten your password?
        </Link>
      )}
    </Page>
  );
}
