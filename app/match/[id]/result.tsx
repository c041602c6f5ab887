"use client";

import { History, Search } from "lucide-react";
import { useRouter } from "next/navigation";
import type { ReactNode } from "react";
import { useAction } from "@/app/_api/use-action";
import { RatingChange } from "@/app/_lists/player-name";
import { outcomeOf } from "@/app/_match/words";
import { useLobby } from "@/app/_shell/lobby-context";
import { Button, ButtonLink } from "@/components/ui/button";
import { Fault } from "@/components/ui/field";
import type { MatchView } from "@/server/api/types";

export function Result({ view }: { view: MatchView }): ReactNode {
  const outcome = outcomeOf(view);
  const rating = view.you === null ? null : view.players[view.you].rating;
  const router = useRouter();
  const { join } = useLobby();
  const { fault, run } = useAction();

  function searchAgain(): Promise<void> {
    // In this order, a match that is found at once has the last word on where the player goes.
    router.push("/");
    return run(() => join({ rules: [view.rules], newOpponent: true }));
  }

  return (
    <div className="card grid grid-cols-1 gap-2.5 p-3 lg:px-4">
      <div role="status" className="flex items-center justify-between gap-3">
        <div className="min-w-0">
          <h1 className="wrap-anywhere font-display text-2xl font-semibold">{outcome?.headline}</h1>
          <p className="text-sm text-muted">{outcome?.cause}</p>
        </div>
        {rating?.after != null && (
          <p className="shrink-0 text-right">
            <span className="caption block">Your rating</span>
            <span className="text-xl font-semibold tabular-nums">
              {rating.after} <RatingChange change={rating.after - rating.before} />
            </span>
          </p>
        )}
      </div>
      <div className="flex flex-wrap gap-2 *:grow">
        {view.you !== null && (
          <Button tone="main" icon={Search} onClick={searchAgain}>
            New opponent
          </Button>
        )}
        <ButtonLink icon={History} href={`/replay/${view.id}`}>
          Replay
        </ButtonLink>
      </div>
      <Fault>{fault}</Fault>
    </div>
  );
}
