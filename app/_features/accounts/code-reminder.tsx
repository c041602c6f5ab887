import { KeyRound } from "lucide-react";
import type { ReactNode } from "react";
import { currentViewer, serverApi } from "@/app/_api/server";
import { ButtonLink } from "@/components/ui/button";
import { WaitingRow } from "@/components/ui/waiting-row";

/** For a member, until they have said that they saved a recovery code. */
export async function CodeReminder(): Promise<ReactNode> {
  const isMember = (await currentViewer())?.kind === "member";
  if (!isMember || (await (await serverApi()).account.status())?.hasSavedCode) return null;
  return (
    <WaitingRow
      icon={KeyRound}
      title="Save a recovery code"
      detail="It is your only way back in if you forget your password."
    >
      <ButtonLink href="/recovery-code">Get a code</ButtonLink>
    </WaitingRow>
  );
}
