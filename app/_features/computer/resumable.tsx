import { Bot } from "lucide-react";
import type { ReactNode } from "react";
import { currentViewer, serverApi } from "@/app/_api/server";
import { ButtonLink } from "@/components/ui/button";
import { WaitingRow } from "@/components/ui/waiting-row";
import { getWords } from "@/words/react/server";
import { describeUnfinished } from "./words";

/** The player's unfinished match against the computer. */
export async function Resumable(): Promise<ReactNode> {
  const t = await getWords();
  const view = (await currentViewer()) && (await (await serverApi()).lobby.resumable());
  if (!view) return null;
  return (
    <WaitingRow icon={Bot} {...describeUnfinished(t, view)}>
      <ButtonLink href={`/match/${view.id}`}>{t("computer.resume")}</ButtonLink>
    </WaitingRow>
  );
}
