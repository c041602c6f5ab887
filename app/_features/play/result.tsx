"use client";

import { ArrowRight, History } from "lucide-react";
import type { ReactNode } from "react";
import { useWords } from "#words";
import { withQuery } from "@/app/_api/address";
import { useAction } from "@/app/_api/use-action";
import { ButtonLink } from "@/components/ui/button";
import { Each } from "@/components/ui/each";
import { Fault } from "@/components/ui/fault";
import { Link } from "@/components/ui/link";
import type { MatchView } from "@/server/site/api-types";
import type { ResultPanels } from "./panels";
import { ResultBanner } from "./result-banner";
import { Verification } from "./verification";

export function Result({ view, news, foot, nextSteps }: { view: MatchView } & ResultPanels): ReactNode {
  const t = useWords();
  const player = view.you === null ? null : view.players[view.you];
  const action = useAction();
  const { nextMatchId } = view;

  return (
    <div className="card @container overflow-hidden">
      <ResultBanner view={view} />
      <div className="grid grid-cols-1 gap-2 px-3 pt-2 pb-1 lg:px-4">
        <Each of={news} view={view} />
        <div className="flex flex-wrap gap-2 *:grow max-sm:[&_svg]:hidden">
          {nextMatchId && (
            <ButtonLink tone={player ? "plain" : "main"} icon={ArrowRight} href={`/match/${nextMatchId}`}>
              {player ? t("play.nextMatch") : t("play.watchTheRematch")}
            </ButtonLink>
          )}
          <Each of={nextSteps[view.origin] ?? []} view={view} action={action} />
          <ButtonLink icon={History} href={`/replay/${view.id}${player ? "" : "?summary"}`}>
            {t("play.review")}
          </ButtonLink>
        </div>
        <Fault>{action.fault}</Fault>
        {player?.kind === "guest" && (
          <p className="text-sm text-muted">
            {t.rich("play.signUpToKeep", {
              link: (inside) => (
                <Link
                  href={withQuery("/signup", { next: `/match/${view.id}` })}
                  className="link font-semibold text-ink"
                >
                  {inside}
                </Link>
              ),
            })}
          </p>
        )}
        <div className="-mt-1 flex flex-wrap items-center gap-x-4">
          <Each of={foot} view={view} />
          <Verification view={view} />
        </div>
      </div>
    </div>
  );
}
