"use client";

import { Trophy } from "lucide-react";
import { useRouter } from "next/navigation";
import { type ReactNode, useEffect, useState } from "react";
import { useWords } from "#words";
import { api, untilAnswered } from "@/app/_api/client";
import { useSearch } from "@/app/_features/search/search-context";
import { AfterHunt } from "@/app/_features/tournaments/league/after-hunt";
import { Button, ButtonLink } from "@/components/ui/button";
import type { MatchView } from "@/server/site/api-types";

const returnAfterMs = 8000;
/** A player is taken back to the standings only if the result is opened within this time of the match's end. */
const freshForMs = 10_000;

/** On the result of a tournament's match. A player who has just finished it is taken back to the standings. */
function AfterLiveMatch({ view }: { view: MatchView }): ReactNode {
  const t = useWords();
  const router = useRouter();
  // The tournament's path. Null if the viewer may not have it: it is unlisted and not theirs, or staff removed it.
  const [path, setPath] = useState<string | null>();
  const [isReturning, setIsReturning] = useState(
    view.you !== null && Date.parse(view.now) - Date.parse(view.endedAt ?? view.now) < freshForMs,
  );
  const isNotPlaying = useSearch().status.state !== "playing";

  useEffect(() => {
    const calling = new AbortController();
    api()
      .tournament.ofMatch.query({ id: view.id }, untilAnswered(calling.signal))
      .then(
        (found) => setPath(found && `/tournament/${found.id}`),
        () => {},
      );
    return () => calling.abort();
  }, [view.id]);

  useEffect(() => {
    // The next match may have started, and then that is where the player is going.
    if (!path || !isReturning || !isNotPlaying) return;
    const timer = setTimeout(() => router.push(path), returnAfterMs);
    return () => clearTimeout(timer);
  }, [path, isReturning, isNotPlaying, router]);

  if (path === null) return <ButtonLink href="/tournaments">{t("tournaments.tournaments")}</ButtonLink>;
  return (
    <>
      <ButtonLink tone="main" icon={Trophy} href={path ?? "/tournaments"}>
        {isReturning ? t("tournaments.standingsInAMoment") : t("tournaments.standings")}
      </ButtonLink>
      {isReturning && <Button onClick={() => setIsReturning(false)}>{t("tournaments.stayHere")}</Button>}
    </>
  );
}

export function AfterMatch({ view }: { view: MatchView }): ReactNode {
  return view.pace === "anytime" ? <AfterHunt view={view} /> : <AfterLiveMatch view={view} />;
}
