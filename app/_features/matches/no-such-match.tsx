import type { ReactNode } from "react";
import { useWords } from "#words";
import { SiteTitle } from "@/app/_shell/site";
import { ButtonLink } from "@/components/ui/button";
import { DeadEnd } from "@/components/ui/dead-end";

export function NoSuchMatch(): ReactNode {
  const t = useWords();
  return (
    <DeadEnd title={t("matches.noSuchMatch")} text={t("matches.noSuchMatchHelp")}>
      <SiteTitle>{t("matches.noSuchMatch")}</SiteTitle>
      <ButtonLink tone="main" href="/replays">
        {t("matches.browseReplays")}
      </ButtonLink>
    </DeadEnd>
  );
}
