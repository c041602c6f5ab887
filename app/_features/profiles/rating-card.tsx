import type { ReactNode } from "react";
import { withQuery } from "@/app/_api/address";
import { Link } from "@/components/ui/link";
import { type Ladder, ladderTitle } from "@/engine/ladder";
import type { Standing } from "@/server/site/api-types";

function placeOf({ rank, placed }: Standing): string {
  if (rank !== null) return `Rank ${rank}`;
  return placed ? "Inactive" : "Provisional";
}

export function RatingCard({
  ladder,
  standing,
  isGraphed,
}: {
  ladder: Ladder;
  standing: Standing;
  isGraphed: boolean;
}): ReactNode {
  const { rating, deviation, games, wins } = standing;
  return (
    <Link
      href={withQuery("", { ladder })}
      scroll={false}
      aria-current={isGraphed}
      className="card grid gap-0.5 p-3 tabular-nums hover:border-edge aria-[current=true]:border-ink sm:p-4"
    >
      <span className="caption">{ladderTitle(ladder)}</span>
      <span>
        <span className="text-3xl font-semibold">{rating}</span>{" "}
        <span className="text-sm text-muted">±{deviation}</span>
      </span>
      <span className="text-sm font-medium">{placeOf(standing)}</span>
      <span className="text-sm text-muted">
        {wins} won, {games - wins} lost
      </span>
    </Link>
  );
}
