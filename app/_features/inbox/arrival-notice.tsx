"use client";

import { X } from "lucide-react";
import type { ReactNode } from "react";
import { useWords } from "#words";
import { useSearch } from "@/app/_features/search/search-context";
import { useOnDemand } from "@/app/_shell/use-on-demand";
import { Button, ButtonLink } from "@/components/ui/button";
import { Notice } from "@/components/ui/notice";
import { markAsRead, useInbox } from "./inbox-context";

const loadStaffNotices = (): Promise<typeof import("./staff-notices")> => import("./staff-notices");

/** Shows a notice that arrives while the site is open. During a match with a clock, only notices from staff show. */
export function ArrivalNotice(): ReactNode {
  const t = useWords();
  const { notices, arrival } = useInbox();
  const isPlaying = useSearch().status.state === "playing";
  const fromStaff = notices?.filter(({ kind, isRead }) => !isRead && kind.startsWith("staff")).toReversed() ?? [];
  const loaded = useOnDemand(loadStaffNotices, fromStaff.length > 0);
  if (fromStaff.length > 0) return loaded && <loaded.StaffNotices notices={fromStaff} isPlaying={isPlaying} />;
  if (!arrival || isPlaying) return null;
  return (
    <Notice>
      <span className="wrap-anywhere min-w-0 py-1">{arrival.text}</span>
      <ButtonLink tone="main" href={arrival.path}>
        {t("inbox.open")}
      </ButtonLink>
      <Button tone="quiet" icon={X} aria-label={t("inbox.dismiss")} onClick={() => markAsRead([arrival])} />
    </Notice>
  );
}
