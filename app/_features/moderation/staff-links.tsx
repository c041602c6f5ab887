// The ways into the staff pages. Each renders nothing for anyone else.

import { Flag, Shield } from "lucide-react";
import type { ReactNode } from "react";
import { currentViewer, serverApi } from "@/app/_api/server";
import { ButtonLink } from "@/components/ui/button";
import { WaitingRow } from "@/components/ui/waiting-row";
import { counted } from "@/components/ui/words";

export async function OpenReports(): Promise<ReactNode> {
  const count = (await currentViewer())?.role ? await (await serverApi()).admin.openReportCount() : 0;
  if (count === 0) return null;
  return (
    <WaitingRow icon={Flag} title={counted(count, "open report")} detail="Only staff see this.">
      <ButtonLink href="/admin/reports">Look</ButtonLink>
    </WaitingRow>
  );
}

export async function StaffEntrance(): Promise<ReactNode> {
  const role = (await currentViewer())?.role;
  if (!role) return null;
  return (
    <WaitingRow
      icon={Shield}
      title="Run the site"
      detail={role === "admin" ? "You are an admin." : "You are a moderator."}
    >
      <ButtonLink href="/admin">Open</ButtonLink>
    </WaitingRow>
  );
}

export async function ModerateLink({ href }: { href: string }): Promise<ReactNode> {
  if (!(await currentViewer())?.role) return null;
  return (
    <ButtonLink icon={Shield} href={href}>
      Moderate
    </ButtonLink>
  );
}
