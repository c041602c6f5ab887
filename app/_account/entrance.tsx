import { redirect } from "next/navigation";
import type { ReactNode } from "react";
import { Fault } from "@/components/ui/field";
import { Link } from "@/components/ui/link";
import { Page } from "@/components/ui/page";
import { bridge } from "@/server/site/bridge";
import { param, pathOnSite, type Query, withQuery } from "../_api/address";
import { currentViewer } from "../_api/server";
import { EntranceForm } from "./entrance-form";
import { ProviderButtons } from "./provider-buttons";

/** The sign-up or the sign-in page. `next` in the address carries what the player had pressed. */
export async function Entrance({ isNew, query }: { isNew: boolean; query: Query }): Promise<ReactNode> {
  const next = pathOnSite(param(query, "next"));
  const kind = (await currentViewer())?.kind;
  if (kind === "member") redirect(next);
  const error = param(query, "error");
  const onward = { next: next === "/" ? null : next };
  const lead = isNew ? "A name and a password are all it takes. No e-mail." : "Sign in to play ranked matches.";
  return (
    <Page
      width="narrow"
      title={isNew ? "Join the fleet" : "Welcome back"}
      lead={kind === "guest" ? `${lead} Your matches as a guest come with you.` : lead}
    >
      <Fault>
        {error &&
          (error === "AccessDenied" ? "This account is banned." : "That sign-in did not go through. Try again.")}
      </Fault>
      {/* Once the recovery code is shown, the other ways in are hidden: leaving would lose it. */}
      <div className="card p-5 [&:has([readonly])~*]:hidden">
        <EntranceForm way={isNew ? "signup" : "signin"} next={next} />
      </div>
      <ProviderButtons providers={bridge().providers} next={next} />
      <p className="text-center text-muted">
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
