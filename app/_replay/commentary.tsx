import type { ReactNode } from "react";
import { Button } from "@/components/ui/button";
import { chanceText, explain, type Judgement } from "@/engine/review/grade";
import { allCells } from "@/engine/rules/cell";
import type { BySeat } from "@/engine/rules/seat";
import type { Shot } from "@/engine/rules/shot";
import { resultOf } from "../_match/words";
import { GradeBadge } from "./grade-badge";
import type { Reviewing } from "./use-review";

type CommentaryProps = {
  names: BySeat<string>;
  shot: Shot | undefined;
  judgement: Judgement | undefined;
  reviewing: Reviewing;
  isQuiet: boolean;
};

function likeliestIn({ odds }: Judgement): string {
  const cells = allCells
    .map((cell, index) => ({ cell, chance: (odds[index] ?? 0) / 1000 }))
    .filter(({ chance }) => chance > 0);
  const top = cells.sort((one, other) => other.chance - one.chance).slice(0, 5);
  return top.map(({ cell, chance }) => `${cell} ${chanceText(chance)}`).join(", ");
}

/** The shot on show, in words. It keeps its height, so that stepping moves nothing. */
export function Commentary({ names, shot, judgement, reviewing, isQuiet }: CommentaryProps): ReactNode {
  return (
    <div className="card grid min-h-24 shrink-0 grid-cols-1 content-start gap-0.5 px-3 py-2 text-sm">
      <div role="status" aria-live={isQuiet ? "off" : "polite"}>
        <p className="flex justify-between gap-2">
          <span className="flex min-w-0 font-semibold">
            <span className="truncate">{shot ? names[shot.seat] : "Before the first shot"}</span>
            {shot && <span className="shrink-0">{`, ${shot.cell}: ${resultOf(shot)}`}</span>}
          </span>
          {judgement && <GradeBadge grade={judgement.grade} />}
        </p>
        {judgement && (
          <p className="mt-0.5">
            {explain(judgement)} {!judgement.exact && <span className="text-muted">Estimated.</span>}
            <span className="sr-only">The likeliest cells were {likeliestIn(judgement)}.</span>
          </p>
        )}
      </div>
      {reviewing.state === "working" && (
        <label className="grid gap-1 text-muted">
          The solver has judged {reviewing.done} of {reviewing.total} shots. You can already step through the game while
          it works.
          <progress value={reviewing.done} max={Math.max(1, reviewing.total)} className="h-2 w-full accent-signal" />
        </label>
      )}
      {reviewing.state === "refused" && (
        <p className="flex items-center justify-between gap-2 text-signal">
          {reviewing.message}
          <Button className="shrink-0 text-ink" onClick={reviewing.retry}>
            Try again
          </Button>
        </p>
      )}
    </div>
  );
}
