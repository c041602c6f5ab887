"use client";

import { X } from "lucide-react";
import type { ReactNode } from "react";
import { useSearch } from "@/app/_search/search-context";
import { Button, ButtonLink } from "@/components/ui/button";
import { Notice } from "@/components/ui/notice";
import { markAsRead, useInbox } from "./inbox-context";

/** News that comes while the site is open is not pushed, so it shows here. A match with a clock is not disturbed. */
export function ArrivalNotice(): ReactNode {
  const { arrival } = useInbox();
  const isPlaying = useSearch().status.state === "playing";
  if (!arrival || isPlaying) return null;
  return (
    <Notice>
      <span className="wrap-anywhere min-w-0 py-1">{arrival.text}</span>
      <ButtonLink tone="main" href={arrival.path}>
        Open
      </ButtonLink>
      <Button tone="quiet" icon={X} aria-label="Dismiss" onClick={() => markAsRead([arrival])} />
    </Notice>
  );
}
