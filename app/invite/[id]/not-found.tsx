import type { ReactNode } from "react";
import { useWords } from "#words";
import { LobbyLink } from "@/app/_shell/lobby-link";
import { DeadEnd } from "@/components/ui/dead-end";

export default function NotFound(): ReactNode {
  const t = useWords();
  return (
    <DeadEnd title={t("invitations.noSuchInvitation")} text={t("invitations.noSuchInvitationHelp")}>
      <LobbyLink />
    </DeadEnd>
  );
}
