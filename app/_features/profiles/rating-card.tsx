import type { ReactNode } from "react";
import { useWords } from "#words";
import { withQuery } from "@/app/_api/address";
import { Link } from "@/components/ui/link";
import { type Ladder, ladderTitle } from "@/engine/ladder";
import type { Standing } from "@/server/site/api-types";
import type { Words } from "@/words/words";

export function placeOf(t: Words, { rank, placed }: Pick<Standing, "rank" | "placed">): string {
  if (rank !== null) return t("profiles.rankRank", { rank });
  return placed ? t("profiles.inactive") : t("profiles.provisional");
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
  const t = useWords();
  const { rating, deviation, games, wins } = standing;
  return (
    <Link
      href={withQuery("", { ladder })}
      scroll={false}
      aria-current={isGraphed}
      className="card grid gap-0.5 p-3 tabular-nums hover:border-edge aria-[current=true]:border-ink sm:p-4"
    >
      <span className="caption">{t.text(ladderTitle(ladder))}</span>
      <span>
        <span className="text-3xl font-semibold">{rating}</span>{" "}
        <span className="text-sm text-muted">±{deviation}</span>
      </span>
      <span className="text-sm font-medium">{placeOf(t, standing)}</span>
      <span className="text-sm text-muted">{t("profiles.winsWonGamesLost", { wins, games: games - wins })}</span>
    </Link>
  );
}
