import type { ReactNode } from "react";
import { useWords } from "#words";
import { ButtonLink } from "@/components/ui/button";
import { DeadEnd } from "@/components/ui/dead-end";

export default function NotFound(): ReactNode {
  const t = useWords();
  return (
    <DeadEnd title={t("profiles.noSuchPlayer")} text={t("profiles.noSuchPlayerHelp")}>
      <ButtonLink tone="main" href="/leaderboard">
        {t("profiles.seeTheLeaderboard")}
      </ButtonLink>
    </DeadEnd>
  );
}
