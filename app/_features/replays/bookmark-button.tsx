"use client";

import { Bookmark, BookmarkCheck } from "lucide-react";
import type { ReactNode } from "react";
import { useWords } from "#words";
import { api } from "@/app/_api/client";
import { useSwitch } from "@/app/_shell/use-switch";
import { Button } from "@/components/ui/button";
import { Fault } from "@/components/ui/fault";

export function BookmarkButton({ id, startsOn }: { id: string; startsOn: boolean }): ReactNode {
  const t = useWords();
  const { isOn, toggle, fault } = useSwitch(startsOn, (on) => api().replay.bookmark.mutate({ id, on }));
  return (
    <>
      <Button
        icon={isOn ? BookmarkCheck : Bookmark}
        aria-label={t("replays.bookmark")}
        aria-pressed={isOn}
        title={t("replays.bookmark")}
        className="shrink-0 aria-pressed:border-signal aria-pressed:text-signal"
        onClick={toggle}
      />
      <Fault>{fault}</Fault>
    </>
  );
}
