"use client";

import type { ReactNode } from "react";
import { useWords } from "#words";
import { api } from "@/app/_api/client";
import { useSwitch } from "@/app/_shell/use-switch";
import { Either } from "@/components/ui/choice";
import { Fault } from "@/components/ui/fault";

export function PresenceChoice({ startsHidden }: { startsHidden: boolean }): ReactNode {
  const t = useWords();
  const { isOn, toggle, fault } = useSwitch(startsHidden, (on) => api().player.hidePresence.mutate({ on }));
  return (
    <div className="grid gap-1.5">
      <Either
        legend={t("people.showPresence")}
        no={t("people.shown")}
        yes={t("people.hidden")}
        value={isOn}
        onChange={toggle}
      />
      <p className="text-sm text-muted">{t("people.presenceNote")}</p>
      <Fault>{fault}</Fault>
    </div>
  );
}
