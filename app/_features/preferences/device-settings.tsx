"use client";

import type { ReactNode } from "react";
import { usePreferences } from "@/app/_shell/preferences-context";
import { Choice, Either } from "@/components/ui/choice";
import { Panel } from "@/components/ui/page";

export function DeviceSettings(): ReactNode {
  const [preferences, change] = usePreferences();
  return (
    <Panel title="On this device">
      <div className="grid gap-4">
        <Choice
          legend="Theme"
          value={preferences.theme}
          onChange={(theme) => change({ theme })}
          options={[
            { value: "system", label: "System" },
            { value: "light", label: "Light" },
            { value: "dark", label: "Dark" },
          ]}
        />
        <Either legend="Sound" no="Off" yes="On" value={preferences.sound} onChange={(sound) => change({ sound })} />
        <Either
          legend="Chat in a match"
          no="Muted"
          yes="Shown"
          value={preferences.chat}
          onChange={(chat) => change({ chat })}
        />
        <Either
          legend="On a touch screen"
          no="One tap fires"
          yes="Tap again to confirm"
          value={preferences.tapToAim}
          onChange={(tapToAim) => change({ tapToAim })}
        />
      </div>
    </Panel>
  );
}
