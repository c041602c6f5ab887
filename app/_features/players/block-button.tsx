"use client";

import { Ban } from "lucide-react";
import { useRouter } from "next/navigation";
import type { ReactNode } from "react";
import { useWords } from "#words";
import { api } from "@/app/_api/client";
import { useSwitch } from "@/app/_shell/use-switch";
import { Button } from "@/components/ui/button";
import { Fault } from "@/components/ui/fault";

type BlockButtonProps = { username: string; startsBlocked: boolean; refreshesPage?: boolean };

export function BlockButton({ username, startsBlocked, refreshesPage }: BlockButtonProps): ReactNode {
  const t = useWords();
  const router = useRouter();
  const {
    isOn: isBlocked,
    toggle,
    fault,
  } = useSwitch(startsBlocked, async (on) => {
    await api().player[on ? "block" : "unblock"].mutate({ username });
    // A block also ends a follow, whose button is beside this one.
    if (refreshesPage) router.refresh();
  });
  return (
    <>
      <Button
        icon={Ban}
        aria-label={isBlocked ? t("players.unblockUsername", { username }) : t("players.blockUsername", { username })}
        title={t("players.blockTooltip")}
        onClick={toggle}
      >
        {isBlocked ? t("players.unblock") : t("players.block")}
      </Button>
      <Fault>{fault}</Fault>
    </>
  );
}
