import type { ReactNode } from "react";
import { useWords } from "#words";
import { LineChart } from "@/components/charts/line-chart";
import { Panel } from "@/components/ui/page";
import { type Ladder, ladderTitle, startingRating } from "@/engine/ladder";
import { DateSpan } from "./date-span";

type RatingGraphProps = { ladder: Ladder; history: readonly { rating: number; at: string }[] };

export function RatingGraph({ ladder, history }: RatingGraphProps): ReactNode {
  const t = useWords();
  const [first, last] = [history[0], history.at(-1)];
  if (!first || !last) return null;
  const values = [startingRating, ...history.map(({ rating }) => rating)];
  const [lowest, highest] = [Math.min(...values), Math.max(...values)];
  return (
    <Panel
      title={t("profiles.ladderRating", { ladder: ladderTitle(ladder) })}
      aside={t("profiles.highestHighestLowestLowest", { highest, lowest })}
    >
      <div className="mt-4 mr-1 ml-10 h-40">
        <LineChart
          label={t("profiles.ratingChart", { from: startingRating, to: last.rating })}
          values={values}
          marked={values.length - 1}
        />
      </div>
      <DateSpan from={first.at} to={last.at} />
    </Panel>
  );
}
