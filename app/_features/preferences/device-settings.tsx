"use client";

import type { ReactNode } from "react";
import { useWords } from "#words";
import { usePreferences } from "@/app/_shell/preferences-context";
import { Choice, Either } from "@/components/ui/choice";
import { Panel } from "@/components/ui/page";

export function DeviceSettings(): ReactNode {
  const t = useWords();
  const [preferences, change] = usePreferences();
  return (
    <Panel title={t("preferences.onThisDevice")}>
      <div className="grid gap-4">
        <Choice
          legend={t("preferences.theme")}
          value={preferences.theme}
          onChange={(theme) => change({ theme })}
          options={[
            { value: "system", label: t("preferences.system") },
            { value: "light", label: t("preferences.light") },
            { value: "dark", label: t("preferences.dark") },
          ]}
        />
        <Either
          legend={t("preferences.sound")}
          no={t("preferences.off")}
          yes={t("preferences.on")}
          value={preferences.sound}
          onChange={(sound) => change({ sound })}
        />
        <Either
          legend={t("preferences.chatInAMatch")}
          no={t("preferences.muted")}
          yes={t("preferences.shown")}
          value={preferences.chat}
          onChange={(chat) => change({ chat })}
        />
        <Either
          legend={t("preferences.onATouchScreen")}
          no={t("preferences.oneTapFires")}
          yes={t("preferences.tapAgainToConfirm")}
          value={preferences.tapToAim}
          onChange={(tapToAim) => change({ tapToAim })}
        />
      </div>
    </Panel>
  );
}
