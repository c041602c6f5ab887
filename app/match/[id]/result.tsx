"use client";

import { ArrowRight, History, Search } from "lucide-react";
import { useRouter } from "next/navigation";
import type { ReactNode } from "react";
import { withQuery } from "@/app/_api/address";
import { useAction } from "@/app/_api/use-action";
import { PlayAgain, requestLike } from "@/app/_computer/play-again";
import { ReportButton } from "@/app/_report/report-button";
import { useSearch } from "@/app/_search/search-context";
import { rulesAfter } from "@/app/_shell/preferences";
import { usePreferences } from "@/app/_shell/preferences-context";
import { useOnDemand } from "@/app/_shell/use-on-demand";
import { BackToTournament } from "@/app/_tournament/back-to-tournament";
import { Button, ButtonLink } from "@/components/ui/button";
import { Fault } from "@/components/ui/field";
import { Link } from "@/components/ui/link";
import { opponentOf } from "@/engine/rules/seat";
import type { MatchView } from "@/server/site/api-types";
import { ChatButton } from "./chat";
import { Rematch, rematchNews, useRematchOffer } from "./rematch";
import { ResultBanner } from "./result-banner";
import { Story } from "./story";
import type { Verdict } from "./use-verdict";
import { Verification } from "./verification";

const loadAnytime = (): Promise<typeof import("@/app/_anytime/anytime-result")> =>
  import("@/app/_anytime/anytime-result");

export function Result({ view, verdict }: { view: MatchView; verdict: Verdict | null }): ReactNode {
  const player = view.you === null ? null : view.players[view.you];

  const opponent = view.you === null ? null : view.players[opponentOf(view.you)];
  const again = requestLike(view);
  const router = useRouter();
  const { join } = useSearch();
  const [preferences] = usePreferences();
  const action = useAction();
  const { fault, run } = action;
  const offer = useRematchOffer(view.id);
  const anytime = useOnDemand(loadAnytime, view.pace === "anytime");
  const isInTournament = view.origin === "tournament";
  const mayRematch = player && !again && !isInTournament && view.players.every(({ kind }) => kind !== "deleted");
  const isOffered = offer?.state === "open" && offer.role === "invitee";
  const { nextMatchId } = view;

  function searchAgain(): void {
    run(async () => {
      const status = await join({ rules: rulesAfter(preferences, view.rules), newOpponent: true });
      // A match that was found at once has the last word on where the player goes.
      if (status.state === "searching") router.push("/");
    });
  }

  return (
    <div className="card @container overflow-hidden">
      <ResultBanner view={view} />
      <div className="grid grid-cols-1 gap-2 px-3 pt-2 pb-1 lg:px-4">
        {view.outcome && <Story view={view} outcome={view.outcome} />}
        <p role="status" className="text-sm font-semibold empty:sr-only">
          {nextMatchId && !player ? "They have started a rematch." : rematchNews(offer)}
        </p>
        <div className="flex flex-wrap gap-2 *:grow max-sm:[&_svg]:hidden">
          {nextMatchId && (
            <ButtonLink tone={player ? "plain" : "main"} icon={ArrowRight} href={`/match/${nextMatchId}`}>
              {player ? "Next match" : "Watch the rematch"}
            </ButtonLink>
          )}
          {isInTournament && <BackToTournament view={view} />}
          {mayRematch &&
            (view.pace === "anytime" && !isOffered ? (
              anytime && <anytime.AnytimeRematch view={view} />
            ) : (
              <Rematch matchId={view.id} action={action} />
            ))}
          {again && <PlayAgain request={again} action={action} />}
          {!again && !isOffered && !isInTournament && player?.kind === "member" && (
            <Button icon={Search} onClick={searchAgain}>
              New opponent
            </Button>
          )}
          <ButtonLink icon={History} href={`/replay/${view.id}`}>
            Review
          </ButtonLink>
        </div>
        <Fault>{fault}</Fault>
        {player?.kind === "guest" && (
          <p className="text-sm text-muted">
            <Link href={withQuery("/signup", { next: `/match/${view.id}` })} className="link font-semibold text-ink">
              Sign up to keep this match
            </Link>
            , and to play for a rating.
          </p>
        )}
        <div className="-mt-1 flex flex-wrap items-center gap-x-4">
          <ChatButton view={view} />
          {opponent && opponent.kind !== "computer" && opponent.kind !== "deleted" && (
            <ReportButton isSmall name={opponent.name} about={{ matchId: view.id }} />
          )}
          <Verification verdict={verdict} />
        </div>
      </div>
    </div>
  );
}
