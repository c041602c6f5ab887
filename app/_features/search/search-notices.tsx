"use client";

import { X } from "lucide-react";
import { usePathname } from "next/navigation";
import type { ReactNode } from "react";
import { useAction } from "@/app/_api/use-action";
import { Button, ButtonLink } from "@/components/ui/button";
import { Fault } from "@/components/ui/fault";
import { Notice } from "@/components/ui/notice";
import { ClockNews } from "./clock-news";
import { useSearch } from "./search-context";

/** Keeps a player who is on another page told of their search or their match. */
export function SearchNotices(): ReactNode {
  const { status } = useSearch();
  const path = usePathname();
  if (status.state === "idle") return <EndingNotice />;
  if (path === "/") return null;
  if (status.state !== "playing") return <SearchingNotice />;
  if (path.endsWith(status.matchId)) return null;
  return (
    <Notice>
      <ClockNews matchId={status.matchId} unknown="Your match is on." />
      <ButtonLink tone="main" href={`/match/${status.matchId}`}>
        Back to the match
      </ButtonLink>
    </Notice>
  );
}

function SearchingNotice(): ReactNode {
  const { leave } = useSearch();
  const { fault, run } = useAction();
  return (
    <Notice>
      {fault ? <Fault>{fault}</Fault> : "Searching for an opponent…"}
      <Button tone="quiet" onClick={() => run(leave)}>
        Cancel
      </Button>
    </Notice>
  );
}

function EndingNotice(): ReactNode {
  const { ending, dismissEnding } = useSearch();
  const path = usePathname();
  if (!ending || (ending.of === "match" && path.endsWith(ending.matchId))) return null;
  return (
    <Notice>
      {ending.of === "search" ? (
        `Your search has ended. ${ending.cause}`
      ) : (
        <>
          Your match has ended.
          <ButtonLink tone="main" href={`/match/${ending.matchId}`} onClick={dismissEnding}>
            See how
          </ButtonLink>
        </>
      )}
      <Button tone="quiet" icon={X} aria-label="Dismiss" onClick={dismissEnding} />
    </Notice>
  );
}
