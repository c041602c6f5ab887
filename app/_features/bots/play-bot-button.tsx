"use client";

import type { ReactNode } from "react";
import { useWords } from "#words";
import { api } from "@/app/_api/client";
import { useAction } from "@/app/_api/use-action";
import { useGoAsPlayer } from "@/app/_shell/session";
import { Button } from "@/components/ui/button";
import { Fault } from "@/components/ui/fault";
import { botRules } from "@/engine/ladder";

/** Invites it to an unranked match. The invitation's page waits until the bot is free. */
export function PlayBotButton({ username }: { username: string }): ReactNode {
  const t = useWords();
  const goAsPlayer = useGoAsPlayer();
  const { isBusy, fault, run } = useAction();
  async function invite(): Promise<string> {
    const { id } = await api().invitation.create.mutate({ rules: botRules, ranked: false, to: username });
    return `/invite/${id}`;
  }
  return (
    <div className="grid justify-items-end gap-1">
      <Button
        tone="main"
        aria-label={t("bots.playUsername", { username })}
        disabled={isBusy}
        onClick={() => run(() => goAsPlayer(invite))}
      >
        {t("bots.play")}
      </Button>
      <Fault>{fault}</Fault>
    </div>
  );
}
