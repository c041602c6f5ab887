"use client";

import { Ban } from "lucide-react";
import { type ReactNode, useEffect, useState } from "react";
import { useWords } from "#words";
import { api } from "@/app/_api/client";
import { useAction } from "@/app/_api/use-action";
import { Button } from "@/components/ui/button";
import { Fault } from "@/components/ui/fault";

export function BlockButton({ username, startsBlocked }: { username: string; startsBlocked: boolean }): ReactNode {
  const t = useWords();
  const [isBlocked, setIsBlocked] = useState(startsBlocked);
  // After Back, the server renders the page again, and what it says is newer than this state.
  useEffect(() => setIsBlocked(startsBlocked), [startsBlocked]);
  const { fault, run } = useAction();

  async function toggle(): Promise<void> {
    await api().player[isBlocked ? "unblock" : "block"].mutate({ username });
    setIsBlocked(!isBlocked);
  }

  return (
    <>
      <Button
        icon={Ban}
        aria-label={isBlocked ? t("players.unblockUsername", { username }) : t("players.blockUsername", { username })}
        title={t("players.blockTooltip")}
        onClick={() => run(toggle)}
      >
        {isBlocked ? t("players.unblock") : t("players.block")}
      </Button>
      <Fault>{fault}</Fault>
    </>
  );
}
