import type { Metadata } from "next";
import type { ReactNode } from "react";
import { EntranceForm } from "@/app/_features/accounts/entrance-form";
import { Link } from "@/components/ui/link";
import { Page } from "@/components/ui/page";
import { param, pathOnSite, type RouteProps } from "../_api/address";

export const metadata: Metadata = { title: "Recover your account" };

export default async function RecoverPage({ searchParams }: RouteProps): Promise<ReactNode> {
  const query = await searchParams;
  const given = { username: param(query, "name"), code: param(query, "code") };
  const lead = given.code
    ? "Choose a new password. This link works once, and for a day."
    : "Use the code that you were shown when you signed up.";
  return (
    <Page width="narrow" title="Recover your account" lead={lead}>
      <div className="card p-5">
        <EntranceForm way="recover" next={pathOnSite(param(query, "next"))} given={given} />
      </div>
      <p className="text-center text-sm text-muted">
        {given.code ? "Does it no longer work?" : "Lost the code too?"}{" "}
        <Link href="/about" className="link">
          Whoever runs this site
        </Link>{" "}
        can give you a new link.
      </p>
    </Page>
  );
}
