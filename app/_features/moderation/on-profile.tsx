import type { ReactNode } from "react";
import type { ProfilePanelProps } from "@/app/_features/players/profile-panel";
import { ReportButton } from "./report-button";
import { ModerateLink } from "./staff-links";

export function ReportThisPlayer({ profile: { username }, isAnother }: ProfilePanelProps): ReactNode {
  return (
    <>
      {isAnother && <ReportButton name={username} about={{ username }} />}
      <ModerateLink href={`/admin/players/${username}`} />
    </>
  );
}
