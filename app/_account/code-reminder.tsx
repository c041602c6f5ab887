import { KeyRound } from "lucide-react";
import type { ReactNode } from "react";
import { currentViewer, serverApi } from "@/app/_api/server";
import { ButtonLink } from "@/components/ui/button";

/** For a member, until they have said that they saved a recovery code. */
export async function CodeReminder(): Promise<ReactNode> {
  const isMember = (await currentViewer())?.kind === "member";
  if (!isMember || (await (await serverApi()).account.status())?.hasSavedCode) return null;
  return (
    <div className="card flex flex-wrap items-center justify-between gap-x-4 gap-y-2 p-3 text-sm">
      <p className="grow basis-48">
        You have not saved a recovery code. It is your only way back in if you forget your password.
      </p>
      <ButtonLink href="/recovery-code" icon={KeyRound}>
        Get a code
      </ButtonLink>
    </div>
  );
}
