"use client";

import { type ReactNode, useEffect } from "react";
import { useWords } from "#words";
import { Button } from "@/components/ui/button";
import { Notice } from "@/components/ui/notice";
import { useConnectionState } from "../_api/connection-state";
import { isSiteUp } from "../_api/health";
import { holds } from "./holds";

const lookEveryMs = 1000;

function wouldReloadLoseSomething(): boolean {
  const boxes = document.querySelectorAll<HTMLInputElement>(
    'textarea, input:not([type="checkbox"], [type="radio"], [type="range"], [type="hidden"])',
  );
  return (
    holds.reload > 0 || document.querySelector("dialog[open]") !== null || [...boxes].some(({ value }) => value !== "")
  );
}

/** After an upgrade, this page's scripts are gone from the server. It reloads as soon as that loses nothing. */
export function UpdateNotice(): ReactNode {
  const t = useWords();
  const { isOutdated, isLost } = useConnectionState();

  // A page with a socket learns of an upgrade when it reconnects. One without learns when its reader comes back.
  useEffect(() => {
    const check = (): unknown => document.hidden || isSiteUp();
    document.addEventListener("visibilitychange", check);
    return () => document.removeEventListener("visibilitychange", check);
  }, []);

  const isDue = isOutdated && !isLost;
  useEffect(() => {
    if (!isDue) return;
    const timer = setInterval(() => {
      if (wouldReloadLoseSomething()) return;
      clearInterval(timer);
      location.reload();
    }, lookEveryMs);
    return () => clearInterval(timer);
  }, [isDue]);

  if (!isDue) return null;
  return (
    <Notice>
      {t("shell.flotillaHasBeenUpdated")}
      <Button onClick={() => location.reload()}>{t("shell.reload")}</Button>
    </Notice>
  );
}
