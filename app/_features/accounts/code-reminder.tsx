import { KeyRound } from "lucide-react";
import type { ReactNode } from "react";
import { currentViewer, serverApi } from "@/app/_api/server";
import { ButtonLink } from "@/components/ui/button";
import { WaitingRow } from "@/components/ui/waiting-row";
import { getWords } from "@/words/react/server";

/** For a member, until they have said that they saved a recovery code. */
export async function CodeReminder(): Promise<ReactNode> {
  const t = await getWords();
  const isMember = (await currentViewer())?.kind === "member";
  if (!isMember || (await (await serverApi()).account.status())?.hasSavedCode) return null;
  return (
    <WaitingRow icon={KeyRound} title={t("accounts.saveARecoveryCode")} detail={t("accounts.whySaveCode")}>
      <ButtonLink href="/recovery-code">{t("accounts.getACode")}</ButtonLink>
    </WaitingRow>
  );
}
