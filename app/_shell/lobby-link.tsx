import type { ReactNode } from "react";
import { useWords } from "#words";
import { ButtonLink } from "@/components/ui/button";

export function LobbyLink({ isMain = true }: { isMain?: boolean }): ReactNode {
  const t = useWords();
  return (
    <ButtonLink tone={isMain ? "main" : "plain"} href="/">
      {t("shell.goToTheLobby")}
    </ButtonLink>
  );
}
