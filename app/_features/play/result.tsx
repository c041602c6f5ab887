"use client";

import { ArrowRight, History } from "lucide-react";
import type { ReactNode } from "react";
import { withQuery } from "@/app/_api/address";
import { useAction } from "@/app/_api/use-action";
import { ButtonLink } from "@/components/ui/button";
import { Each } from "@/components/ui/each";
import { Fault } from "@/components/ui/fault";
import { Link } from "@/components/ui/link";
import type { MatchView } from "@/server/site/api-types";
import { usePanels } from "./panels";
import { ResultBanner } from "./result-banner";
import type { Verdict } from "./use-verdict";
import { Verification } from "./verification";

export function Result({ view, verdict }: { view: MatchView; verdict: Verdict | null }): ReactNode {
  const player = view.you === null ? null : view.players[view.you];

  const { resultNews, afterResult, resultFoot } = usePanels(view);
  const action = useAction();
  const { nextMatchId } = view;

  return (
    <div className="card @container overflow-hidden">
      <ResultBanner view={view} />
      <div className="grid grid-cols-1 gap-2 px-3 pt-2 pb-1 lg:px-4">
        <Each of={resultNews} view={view} />
        <div className="flex flex-wrap gap-2 *:grow max-sm:[&_svg]:hidden">
          {nextMatchId && (
            <ButtonLink tone={player ? "plain" : "main"} icon={ArrowRight} href={`/match/${nextMatchId}`}>
              {player ? "Next match" : "Watch the rematch"}
            </ButtonLink>
          )}
          <Each of={afterResult} view={view} action={action} />
          <ButtonLink icon={History} href={`/replay/${view.id}`}>
            Review
          </ButtonLink>
        </div>
        <Fault>{action.fault}</Fault>
        {player?.kind === "guest" && (
          <p className="text-sm text-muted">
            <Link href={withQuery("/signup", { next: `/match/${view.id}` })} className="link font-semibold text-ink">
              Sign up to keep this match
            </Link>
            , and to play for a rating.
          </p>
        )}
        <div className="-mt-1 flex flex-wrap items-center gap-x-4">
          <Each of={resultFoot} view={view} />
          <Verification verdict={verdict} />
        </div>
      </div>
    </div>
  );
}
