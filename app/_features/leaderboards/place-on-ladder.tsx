import type { ReactNode } from "react";
import { useWords } from "#words";
import { withQuery } from "@/app/_api/address";
import { api } from "@/app/_api/client";
import { useAnswer } from "@/app/_api/use-polled";
import { Link } from "@/components/ui/link";
import type { MatchView, PlaceAfterMatch } from "@/server/site/api-types";
import type { Message } from "@/words/message";
import { message } from "@/words/message";
import { leftToPlaceText } from "./words";

function placeText(place: PlaceAfterMatch): [place: Message, gap?: Message | null] {
  if ("toPlace" in place) return [message("leaderboards.after.placing", { list: leftToPlaceText(place.toPlace) })];
  const { rank, players, moved, rival } = place;
  const ranks = typeof moved === "number" ? moved : 0;
  const values = { place: message("amount.place", { place: rank }), players, ranks: Math.abs(ranks) };
  const step = typeof moved !== "number" ? (moved ?? "now") : ranks === 0 ? "same" : ranks > 0 ? "up" : "down";
  const gap = rival && (rival.lead === 0 ? "level" : rival.lead > 0 ? "ahead" : "behind");
  return [
    message(`leaderboards.after.${step}`, values),
    gap && message(`leaderboards.after.${gap}`, { points: Math.abs(rival.lead), name: rival.username }),
  ];
}

/** For a ranked result. Its line is kept while the answer comes, so that no button moves under a finger. */
export function PlaceOnLadder({ view: { id, you, players } }: { view: MatchView }): ReactNode {
  const t = useWords();
  const isRated = you !== null && players[you].kind === "member" && players[you].rating !== null;
  const { value: place } = useAnswer(isRated ? id : null, (options) =>
    api().leaderboard.afterMatch.query({ id }, options),
  );
  if (!isRated) return null;
  const [standing, gap] = place ? placeText(place) : [];
  return (
    <p role="status" className="wrap-anywhere flex min-h-5 flex-wrap justify-between gap-x-4 text-sm">
      {place && standing && (
        <Link href={withQuery("/leaderboard", { ladder: place.ladder })} className="link font-semibold">
          {t.text(standing)}
        </Link>
      )}
      {gap && <span className="text-muted">{t.text(gap)}</span>}
    </p>
  );
}
