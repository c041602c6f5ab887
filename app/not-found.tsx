import type { ReactNode } from "react";
import { useWords } from "#words";
import { DeadEnd } from "@/components/ui/dead-end";
import { LobbyLink } from "./_shell/lobby-link";

export default function NotFound(): ReactNode {
  const t = useWords();
  return (
    <DeadEnd title={t("shell.unchartedWaters")} text={t("shell.noSuchPage")}>
      <LobbyLink />
    </DeadEnd>
  );
}
