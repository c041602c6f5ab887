import { ChevronLeft, ChevronRight } from "lucide-react";
import type { ReactNode } from "react";
import { useWords } from "#words";
import { ButtonLink } from "@/components/ui/button";
import type { Period } from "@/engine/ladder";
import type { PeriodView } from "@/server/site/api-types";
import type { Shown } from "./address";
import { leaderboardPath } from "./address";
import { periodText } from "./words";

type PeriodBarProps = { shown: Shown; period: Period; view: PeriodView };

/** Which period's wins these are, the way to its neighbours, and who won the one before. */
export function PeriodBar({ shown, period, view }: PeriodBarProps): ReactNode {
  const t = useWords();
  const { previous, next, isCurrent } = view;
  const winners = previous && [...previous.winners, ...(previous.hasMoreWinners ? [t("leaderboards.others")] : [])];
  const step = (span: { first: string } | null, label: string, icon: typeof ChevronLeft): ReactNode =>
    span ? (
      <ButtonLink
        icon={icon}
        aria-label={label}
        scroll={false}
        href={leaderboardPath({ ...shown, date: span.first })}
      />
    ) : (
      <span className="w-10.5" />
    );
  return (
    <nav
      aria-label={t("leaderboards.periods")}
      className="grid grid-cols-[auto_minmax(0,1fr)_auto] items-center gap-2 text-center"
    >
      {step(previous, t("leaderboards.earlier"), ChevronLeft)}
      <div className="wrap-anywhere">
        <h2 className="font-semibold leading-5">
          {t(isCurrent ? "leaderboards.winsSoFar" : "leaderboards.winsOf", { period: periodText(t, period, view) })}
        </h2>
        {previous && winners && (
          <p className="text-xs text-muted">
            {t("leaderboards.wonBy", {
              period: periodText(t, period, previous),
              names: { list: winners },
              wins: previous.wins,
            })}
          </p>
        )}
      </div>
      {step(next, t("leaderboards.later"), ChevronRight)}
    </nav>
  );
}
