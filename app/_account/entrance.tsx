import { redirect } from "next/navigation";
import type { ReactNode } from "react";
import { Link } from "@/components/ui/link";
import { Page } from "@/components/ui/page";
import { param, pathOnSite, type Query, withQuery } from "../_api/address";
import { currentViewer } from "../_api/server";
import { CredentialsForm } from "./credentials-form";

/** The sign-up or the sign-in page. `next` in the address carries what the player had pressed. */
export async function Entrance({ isNew, query }: { isNew: boolean; query: Query }): Promise<ReactNode> {
  const next = pathOnSite(param(query, "next"));
  const kind = (await currentViewer())?.kind;
  if (kind === "member") redirect(next);
  const lead = isNew ? "A name and a password are all it takes. No e-mail." : "Sign in to play ranked matches.";
  return (
    <Page
      width="narrow"
      title={isNew ? "Join the fleet" : "Welcome back"}
      lead={kind === "guest" ? `${lead} Your matches as a guest come with you.` : lead}
    >
      <CredentialsForm isNew={isNew} next={next} />
      <p className="text-center text-muted">
        {isNew ? "Already have an account? " : "New here? "}
        <Link
          className="link text-ink"
          href={withQuery(isNew ? "/signin" : "/signup", { next: next === "/" ? null : next })}
        >
          {isNew ? "Sign in instead" : "Create an account"}
        </Link>
      </p>
    </Page>
  );
}
