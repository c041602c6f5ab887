import clsx from "clsx";
import type { ReactNode } from "react";
import { useReview } from "@/app/_match/use-review";
import { Link } from "@/components/ui/link";
import { leastShotsToCompare, storyOf } from "@/engine/review/story";
import { turningPointOf } from "@/engine/review/turning-point";
import type { Outcome } from "@/engine/rules/match";
import { bySeat, seats } from "@/engine/rules/seat";
import { shotsBy } from "@/engine/rules/shot";
import type { MatchView } from "@/server/site/api-types";

/** Why the match went as it did. Its room is kept while the review is made, so that no button moves under a finger. */
export function Story({ view, outcome }: { view: MatchView; outcome: Outcome }): ReactNode {
  const { id, shots, you, players } = view;
  const reviewing = useReview({ id }, shots.length);
  const review = reviewing.state === "done" ? reviewing.review : null;
  const audience = { names: bySeat((seat) => players[seat].name), you };
  const turn = review && turningPointOf(review, outcome.winner, audience);
  const isLong = seats.every((seat) => shotsBy(seat, shots).length >= leastShotsToCompare);
  return (
    <div
      role="status"
      className={clsx(
        "wrap-anywhere grid grid-cols-1 content-center gap-1",
        isLong ? "min-h-28 @md:min-h-22 @3xl:min-h-12" : "min-h-16 @md:min-h-11 @3xl:min-h-6",
      )}
    >
      {review && <p className="font-medium leading-snug">{storyOf(review, outcome, audience).sentence}</p>}
      {turn && (
        <p className="text-sm text-muted">
          <Link href={`/replay/${id}?shot=${turn.index + 1}`} className="link font-semibold text-ink">
            Turning point:
          </Link>{" "}
          {turn.sentence}
        </p>
      )}
      {reviewing.state === "working" && (
        <p className="text-center text-sm text-muted">Skill or luck? Weighing every shot…</p>
      )}
      {reviewing.state === "refused" && <p className="text-sm text-muted">No review yet. {reviewing.message}</p>}
    </div>
  );
}
