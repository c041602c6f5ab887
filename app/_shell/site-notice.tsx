"use client";

import { X } from "lucide-react";
import { type ReactNode, useEffect, useState } from "react";
import { useWords } from "#words";
import { Button } from "@/components/ui/button";
import { Notice } from "@/components/ui/notice";
import { keepInTab, keptInTab } from "./browser-storage";
import { useSite } from "./site";

const key = "dismissed-notice";

/** What an admin has put on every page. A tab that has dismissed it is shown the next one. */
export function SiteNotice(): ReactNode {
  const t = useWords();
  const { notice } = useSite();
  // Null until the tab's storage has been read, so that a dismissed notice does not flash.
  const [dismissed, setDismissed] = useState<string | null>(null);
  useEffect(() => setDismissed(keptInTab(key) ?? ""), []);
  const name = JSON.stringify(notice);
  if (!notice || dismissed === null || dismissed === name) return null;
  function dismiss(): void {
    keepInTab(key, name);
    setDismissed(name);
  }
  return (
    <Notice>
      <span dir="auto" className="wrap-anywhere min-w-0 border-l-4 border-signal py-1 pl-2">
        {notice.text}
      </span>
      <Button tone="quiet" icon={X} aria-label={t("shell.dismissTheNotice")} onClick={dismiss} />
    </Notice>
  );
}
