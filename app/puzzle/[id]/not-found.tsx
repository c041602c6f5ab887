import type { ReactNode } from "react";
import { useWords } from "#words";
import { ButtonLink } from "@/components/ui/button";
import { DeadEnd } from "@/components/ui/dead-end";

export default function NotFound(): ReactNode {
  const t = useWords();
  return (
    <DeadEnd title={t("training.noSuchPuzzle")} text={t("training.noSuchPuzzleHelp")}>
      <ButtonLink tone="main" href="/puzzles">
        {t("training.solveAnother")}
      </ButtonLink>
    </DeadEnd>
  );
}
