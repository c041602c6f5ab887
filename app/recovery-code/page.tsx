import type { Metadata } from "next";
import { redirect } from "next/navigation";
import type { ReactNode } from "react";
import type { RouteProps } from "@/app/_api/address";
import { param, pathOnSite, withQuery } from "@/app/_api/address";
import { currentViewer, serverApi } from "@/app/_api/server";
import { RecoveryCode } from "@/app/_features/accounts/recovery-code";
import { Page } from "@/components/ui/page";

export const metadata: Metadata = { title: "Your recovery code" };

export default async function RecoveryCodePage({ searchParams }: RouteProps): Promise<ReactNode> {
  const next = pathOnSite(param(await searchParams, "next"));
  const username = (await currentViewer())?.username;
  if (!username) redirect(withQuery("/signin", { next: "/recovery-code" }));
  const methods = await (await serverApi()).account.signInMethods();
  return (
    <Page
      width="narrow"
      title="Your recovery code"
      lead="There is no e-mail here, so this code is your way back in if you forget your password."
    >
      <div className="card min-h-56 p-5">
        <RecoveryCode username={username} hasPassword={methods.includes("password")} next={next} />
      </div>
    </Page>
  );
}
