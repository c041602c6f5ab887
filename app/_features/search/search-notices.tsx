"use client";

import { X } from "lucide-react";
import { usePathname } from "next/navigation";
import type { ReactNode } from "react";
import { useWords } from "#words";
import { useAction } from "@/app/_api/use-action";
import { Button, ButtonLink } from "@/components/ui/button";
import { Fault } from "@/components/ui/fault";
import { Notice } from "@/components/ui/notice";
import { ClockNews } from "./clock-news";
import { useSearch } from "./search-context";

/** Keeps a player who is on another page told of their search or their match. */
export function SearchNotices(): ReactNode {
  const t = useWords();
  const { status } = useSearch();
  const path = usePathname();
  if (status.state === "idle") return <EndingNotice />;
  if (path === "/") return null;
  if (status.state !== "playing") return <SearchingNotice />;
  if (path.endsWith(status.matchId)) return null;
  return (
    <Notice>
      <ClockNews matchId={status.matchId} unknown={t("search.yourMatchIsOn")} />
      <ButtonLink tone="main" href={`/match/${status.matchId}`}>
        {t("search.backToTheMatch")}
      </ButtonLink>
    </Notice>
  );
}

function SearchingNotice(): ReactNode {
  const t = useWords();
  const { leave } = useSearch();
  const { fault, run } = useAction();
  return (
    <Notice>
      {fault ? <Fault>{fault}</Fault> : t("search.searchingForAnOpponent")}
      <Button tone="quiet" onClick={() => run(leave)}>
        {t("search.cancel")}
      </Button>
    </Notice>
  );
}

function EndingNotice(): ReactNode {
  const t = useWords();
  const { ending, dismissEnding } = useSearch();
  const path = usePathname();
  if (!ending || (ending.of === "match" && path.endsWith(ending.matchId))) return null;
  return (
    <Notice>
      {ending.of === "search" ? (
        `${t("search.yourSearchHasEnded")} ${ending.cause}`
      ) : (
        <>
          {t("search.yourMatchHasEnded")}
          <ButtonLink tone="main" href={`/match/${ending.matchId}`} onClick={dismissEnding}>
            {t("search.seeHow")}
          </ButtonLink>
        </>
      )}
      <Button tone="quiet" icon={X} aria-label={t("search.dismiss")} onClick={dismissEnding} />
    </Notice>
  );
}
