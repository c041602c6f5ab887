import type { ReactNode } from "react";
import { useWords } from "#words";
import { ButtonLink } from "@/components/ui/button";
import { DeadEnd } from "@/components/ui/dead-end";

export default function NotFound(): ReactNode {
  const t = useWords();
  return (
    <DeadEnd title={t("daily.noSuchDay")} text={t("daily.noSuchDayHelp")}>
      <ButtonLink tone="main" href="/daily">
        {t("daily.huntTodaysFleet")}
      </ButtonLink>
    </DeadEnd>
  );
}
