import clsx from "clsx";
import type { ReactNode } from "react";
import { useWords } from "#words";
import type { LatePart } from "@/app/_shell/late-part";
import { withMessages } from "@/app/_shell/late-part";
import { useOnDemand } from "@/app/_shell/use-on-demand";
import { leastShotsToCompare } from "@/engine/review/story";
import { seats } from "@/engine/rules/seat";
import { shotsBy } from "@/engine/rules/shot";
import type { MatchView } from "@/server/site/api-types";
import { WordsProvider } from "@/words/react/client";
import { useReview } from "./use-review";

const loadToldStory = (): Promise<LatePart<typeof import("./told-story.late")>> =>
  withMessages("told-story", import("./told-story.late"));

/** Why the match went as it did. Its height is reserved while the review is made, so that no button moves. */
export function Story({ view }: { view: MatchView }): ReactNode {
  const t = useWords();
  const { id, shots, players, outcome } = view;
  const reviewing = useReview({ id }, shots.length);
  const told = useOnDemand(loadToldStory, true);
  const isLong =
    outcome?.by === "sinking" ||
    seats.every((seat) => (players[seat].hunted?.shots ?? shotsBy(seat, shots).length) >= leastShotsToCompare);
  return (
    <div
      role="status"
      className={clsx(
        "wrap-anywhere grid grid-cols-1 content-center items-center gap-x-6 gap-y-2",
        isLong
          ? "min-h-73 @md:min-h-55 @2xl:min-h-30 @2xl:grid-cols-[minmax(0,1fr)_20rem]"
          : "min-h-16 @md:min-h-11 @3xl:min-h-6",
      )}
    >
      {reviewing.state === "refused" ? (
        <p className="text-sm text-muted">
          {t("reviews.noReviewYet")} {reviewing.message}
        </p>
      ) : reviewing.state === "done" && told && outcome ? (
        <WordsProvider {...told.words}>
          <told.ToldStory view={view} outcome={outcome} review={reviewing.review} isLong={isLong} />
        </WordsProvider>
      ) : (
        <p className="col-span-full text-center text-sm text-muted">{t("reviews.weighing")}</p>
      )}
    </div>
  );
}
