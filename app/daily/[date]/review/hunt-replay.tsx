"use client";

import type { ReactNode } from "react";
import { AdviceNote } from "@/app/_replay/advice-note";
import { Commentary } from "@/app/_replay/commentary";
import { OddsLegend, oddsLayers } from "@/app/_replay/odds";
import { Transport } from "@/app/_replay/transport";
import { usePlayhead } from "@/app/_replay/use-playhead";
import { LearnButton } from "@/app/_training/learn-button";
import { TrainHeading } from "@/app/_training/train-heading";
import { Board } from "@/components/board/board";
import { Fault } from "@/components/ui/field";
import { adviceFor } from "@/engine/review/advice";
import type { Audience } from "@/engine/review/voice";
import type { Placement } from "@/engine/rules/placement";
import type { Shot } from "@/engine/rules/shot";
import { useHuntReview } from "../../use-hunt-review";

const audience: Audience = { names: ["You", "The fleet"], you: 0 };

type HuntReplayProps = { date: string; shots: readonly Shot[]; fleet: readonly Placement[] };

export function HuntReplay({ date, shots, fleet }: HuntReplayProps): ReactNode {
  const { review, fault } = useHuntReview(date);
  const playhead = usePlayhead(shots.length);
  const { position } = playhead;
  const judgement = review?.shots[position - 1];
  const game = { rules: "classic" as const, shots };
  return (
    <div className="table-layout">
      <div className="table-status grid grid-cols-1 gap-2 px-1 text-sm">
        <TrainHeading title="Your hunt, reviewed" other={{ label: "Result", href: `/daily/${date}` }} />
        {review && <LearnButton game={game} judged={review.shots} costliest={review.player.costliest} whose="your" />}
      </div>
      <div className="table-board">
        <Board
          label="Enemy waters"
          ships={fleet}
          shots={shots.slice(0, position)}
          {...(judgement && oddsLayers(judgement))}
        />
      </div>
      <div className="table-side text-sm">
        <Transport playhead={playhead} />
        <div>
          <Commentary
            audience={audience}
            shot={shots[position - 1]}
            judgement={judgement}
            note={undefined}
            isQuiet={playhead.isPlaying}
          >
            {!review && !fault && (
              <p className="text-muted">The solver is judging your shots. You can already step through them.</p>
            )}
            <Fault>{fault}</Fault>
          </Commentary>
        </div>
        <OddsLegend judgement={judgement} className="justify-center" />
        {review && <AdviceNote advice={adviceFor(game, review, 0)} shots={shots.length} whose="your" />}
      </div>
    </div>
  );
}
