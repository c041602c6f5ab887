import type { Metadata } from "next";
import { redirect } from "next/navigation";
import type { ReactNode } from "react";
import { EntranceForm } from "@/app/_features/accounts/entrance-form";
import { Page } from "@/components/ui/page";
import { param, pathOnSite, type RouteProps, withQuery } from "../_api/address";
import { currentViewer, serverApi } from "../_api/server";

export const metadata: Metadata = { title: "Choose a name" };

/** Where GitHub and Google send a player back to. Only someone new stops here. */
export default async function WelcomePage({ searchParams }: RouteProps): Promise<ReactNode> {
  const next = pathOnSite(param(await searchParams, "next"));
  const viewer = await currentViewer();
  if (viewer?.kind === "member") redirect(next);
  if (!viewer || (await (await serverApi()).account.signInMethods()).length === 0)
    redirect(withQuery("/signin", { next }));
  return (
    <Page width="narrow" title="Choose a name" lead="It is all that this site will know of you.">
      <div className="card p-5">
        <EntranceForm way="name" next={next} />
      </div>
    </Page>
  );
}
