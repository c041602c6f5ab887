"use client";

import { Volume2, VolumeX } from "lucide-react";
import type { ReactNode } from "react";
import { useWords } from "#words";
import { usePreferences } from "@/app/_shell/preferences-context";
import { Button } from "@/components/ui/button";

export function Mute(): ReactNode {
  const t = useWords();
  const [{ sound }, prefer] = usePreferences();
  return (
    <Button
      tone="quiet"
      icon={sound ? Volume2 : VolumeX}
      aria-label={t("play.mute")}
      aria-pressed={!sound}
      onClick={() => prefer({ sound: !sound })}
    />
  );
}
