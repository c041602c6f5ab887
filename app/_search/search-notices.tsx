"use client";

import { usePathname } from "next/navigation";
import type { ReactNode } from "react";
import { Button, ButtonLink } from "@/components/ui/button";
import { Notice } from "@/components/ui/notice";
import { useAction } from "../_api/use-action";
import { useSearch } from "./search-context";

/** Reminds a player who has left the lobby of their search or their match. */
export function SearchNotices(): ReactNode {
  const { status, leave } = useSearch();
  const path = usePathname();
  const { run } = useAction();
  if (path === "/") return null;
  if (status.state === "searching") {
    return (
      <Notice>
        Searching for an opponent…
        <Button tone="quiet" onClick={() => run(leave)}>
          Cancel
        </Button>
      </Notice>
    );
  }
  if (status.state !== "playing" || path.endsWith(status.matchId)) return null;
  return (
    <Notice>
      Your clock is running.
      <ButtonLink tone="main" href={`/match/${status.matchId}`}>
        Back to the match
      </ButtonLink>
    </Notice>
  );
}
