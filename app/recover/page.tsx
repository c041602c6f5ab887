import type { Metadata } from "next";
import type { ReactNode } from "react";
import { Page } from "@/components/ui/page";
import { EntranceForm } from "../_account/entrance-form";
import { param, pathOnSite, type RouteProps } from "../_api/address";

export const metadata: Metadata = { title: "Recover your account" };

export default async function RecoverPage({ searchParams }: RouteProps): Promise<ReactNode> {
  return (
    <Page width="narrow" title="Recover your account" lead="Use the code that you were shown when you signed up.">
      <div className="card p-5">
        <EntranceForm way="recover" next={pathOnSite(param(await searchParams, "next"))} />
      </div>
      <p className="text-center text-sm text-muted">
        Lost the code too? Whoever runs this site can reset your password.
      </p>
    </Page>
  );
}
