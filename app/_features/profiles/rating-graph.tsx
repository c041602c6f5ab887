"use client";

import type { ReactNode } from "react";
import { useState } from "react";
import { useWords } from "#words";
import { LineChart } from "@/components/charts/line-chart";
import { Link } from "@/components/ui/link";
import { useTimeZone } from "@/components/ui/local-date";
import { Panel } from "@/components/ui/page";
import type { Ladder } from "@/engine/ladder";
import { ladderTitle, startingRating } from "@/engine/ladder";
import type { Career } from "@/server/site/api-types";
import { longDate } from "@/words/dates";
import { DateSpan } from "./date-span";

type RatingGraphProps = { ladder: Ladder; history: NonNullable<Career["history"][Ladder]> };

/** A press or the arrow keys pick a point, and the line below leads to its match. */
export function RatingGraph({ ladder, history }: RatingGraphProps): ReactNode {
  const t = useWords();
  // The graph starts one point earlier, at the starting rating.
  const [picked, setPicked] = useState<number | null>(null);
  const number = Math.min(Math.max(picked ?? history.length, 1), history.length);
  const timeZone = useTimeZone();
  const [first, point, last] = [history[0], history[number - 1], history.at(-1)];
  if (!first || !point || !last) return null;
  const values = [startingRating, ...history.map(({ rating }) => rating)];
  const [lowest, highest] = [Math.min(...values), Math.max(...values)];
  const pointText = t("profiles.ratingOn", { rating: point.rating, date: longDate(t, point.at, timeZone) });

  return (
    <Panel
      title={t("profiles.ladderRating", { ladder: ladderTitle(ladder) })}
      aside={t("profiles.highestHighestLowestLowest", { highest, lowest })}
    >
      <div className="relative mt-4 mr-1 ml-10 h-40 rounded-sm outline-focus outline-offset-4 has-focus-visible:outline-2">
        <LineChart
          label={t("profiles.ratingChart", { from: startingRating, to: last.rating })}
          values={values}
          marked={number}
        />
        <input
          type="range"
          aria-label={t("profiles.pointOnGraph")}
          aria-valuetext={pointText}
          min={0}
          max={history.length}
          value={number}
          onChange={(event) => setPicked(event.target.valueAsNumber)}
          className="absolute -inset-x-2 inset-y-0 h-full cursor-pointer opacity-0"
        />
      </div>
      <DateSpan from={first.at} to={last.at} />
      <p className="mt-1 flex min-h-6 flex-wrap items-baseline justify-center gap-x-3 text-sm">
        {pointText}
        {point.matchId && (
          <Link href={`/replay/${point.matchId}`} className="link py-0.5">
            {t("profiles.seeThatMatch")}
          </Link>
        )}
      </p>
    </Panel>
  );
}
