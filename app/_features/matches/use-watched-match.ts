import { useState } from "react";
import { api } from "@/app/_api/client";
import { useSubscription } from "@/app/_api/use-subscription";
import type { MatchView } from "@/server/site/api-types";

/** A match that the page only looks at, with each shot as it lands. Null until the server has sent it. */
export function useWatchedMatch(id: string): MatchView | null {
  const [view, setView] = useState<MatchView | null>(null);
  useSubscription(
    api().match.watch,
    { id },
    {
      onData(news) {
        if (news.type === "view") setView(news.view);
        if (news.type === "shot")
          setView((last) => last && { ...last, turn: news.turn, clock: news.clock, shots: [...last.shots, news.shot] });
      },
    },
  );
  return view?.id === id ? view : null;
}
