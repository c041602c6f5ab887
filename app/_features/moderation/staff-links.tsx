// The ways into the staff pages. Each renders nothing for anyone else.

import { Flag, Shield } from "lucide-react";
import type { ReactNode } from "react";
import { currentViewer, serverApi } from "@/app/_api/server";
import { ButtonLink } from "@/components/ui/button";
import { WaitingRow } from "@/components/ui/waiting-row";
import { getWords } from "@/words/react/server";

export async function OpenReports(): Promise<ReactNode> {
  const t = await getWords();
  const count = (await currentViewer())?.role ? await (await serverApi()).admin.openReportCount() : 0;
  if (count === 0) return null;
  return (
    <WaitingRow
      icon={Flag}
      title={t("moderation.openReports", { reports: count })}
      detail={t("moderation.onlyStaffSeeThis")}
    >
      <ButtonLink href="/admin/reports">{t("moderation.look")}</ButtonLink>
    </WaitingRow>
  );
}

export async function StaffEntrance(): Promise<ReactNode> {
  const t = await getWords();
  const role = (await currentViewer())?.role;
  if (!role) return null;
  return (
    <WaitingRow
      icon={Shield}
      title={t("moderation.runTheSite")}
      detail={role === "admin" ? t("moderation.youAreAnAdmin") : t("moderation.youAreAModerator")}
    >
      <ButtonLink href="/admin">{t("moderation.open")}</ButtonLink>
    </WaitingRow>
  );
}

export async function ModerateLink({ href }: { href: string }): Promise<ReactNode> {
  const t = await getWords();
  if (!(await currentViewer())?.role) return null;
  return (
    <ButtonLink icon={Shield} href={href}>
      {t("moderation.moderate")}
    </ButtonLink>
  );
}
