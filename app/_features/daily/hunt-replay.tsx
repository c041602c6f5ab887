"use client";

import type { ReactNode } from "react";
import { useWords } from "#words";
import { api, untilAnswered } from "@/app/_api/client";
import { AdviceNote } from "@/app/_features/reviews/advice-note";
import { Commentary } from "@/app/_features/reviews/commentary";
import { noteOn } from "@/app/_features/reviews/key-shot-words";
import { Moments } from "@/app/_features/reviews/moments";
import { OddsLegend, oddsLayers } from "@/app/_features/reviews/odds";
import { PlaybackControls } from "@/app/_features/reviews/playback-controls";
import { usePlayhead } from "@/app/_features/reviews/use-playhead";
import { useWhatIf } from "@/app/_features/reviews/use-what-if";
import { LearnButton } from "@/app/_features/training/learn-button";
import { TrainHeading } from "@/app/_features/training/train-heading";
import { Board } from "@/components/board/board";
import type { Audience } from "@/components/review/audience";
import { Fault } from "@/components/ui/fault";
import type { Placement } from "@/engine/rules/placement";
import { rulesNamed } from "@/engine/rules/rule-set";
import type { Shot } from "@/engine/rules/shot";
import { useHuntReview } from "./use-hunt-review";

type HuntReplayProps = { date: string; shots: readonly Shot[]; fleet: readonly Placement[] };

export function HuntReplay({ date, shots, fleet }: HuntReplayProps): ReactNode {
  const t = useWords();
  const audience: Audience = { names: [t("daily.you"), t("daily.theFleet")], you: 0 };
  const { review, fault } = useHuntReview(date);
  const playhead = usePlayhead(shots.length);
  const { position } = playhead;
  const index = position - 1;
  const judgement = review?.shots[index];
  const game = { rules: "classic" as const, shots };
  const whatIf = useWhatIf(
    review && judgement
      ? {
          number: position,
          start: { rules: rulesNamed(game.rules), shots: shots.slice(0, index) },
          appraisal: judgement,
          fleet,
          player: review.player,
          ask: (cells, signal) => api().daily.whatIf.query({ date, index, cells }, untilAnswered(signal)),
        }
      : null,
    playhead.pause,
  );

  /** Also scrolls up to the board, since on a phone the lists that call this are far below it. */
  function showShot(number: number): void {
    playhead.moveTo(number);
    scrollTo(0, 0);
  }

  return (
    <div className="table-layout">
      <div className="table-status grid grid-cols-1 gap-2 px-1 text-sm">
        <TrainHeading
          title={t("daily.yourHuntReviewed")}
          others={[{ label: t("daily.result"), href: `/daily/${date}` }]}
        />
        {review && <LearnButton game={game} judged={review.shots} costliest={review.player.costliest} />}
      </div>
      <div className="table-board">
        <Board
          label={t("daily.theDaysFleet")}
          ships={fleet}
          shots={shots.slice(0, position)}
          controls={whatIf.controls}
          {...(judgement && oddsLayers(judgement))}
        />
      </div>
      <div className="table-side text-sm">
        <PlaybackControls playhead={playhead}>{whatIf.button}</PlaybackControls>
        <div>
          <Commentary
            audience={audience}
            shot={shots[index]}
            judgement={judgement}
            note={review && judgement ? noteOn(t, judgement, index, review.player) : undefined}
            isQuiet={playhead.isPlaying}
          >
            {!review && !fault && <p className="text-muted">{t("daily.judging")}</p>}
            <Fault>{fault}</Fault>
          </Commentary>
        </div>
        <OddsLegend judgement={judgement} className="justify-center" />
        {whatIf.dialog}
        {review && (
          <>
            <AdviceNote shots={review.shots} seat={0} onPick={showShot} />
            <Moments hunts={[{ name: t("daily.you"), player: review.player }]} shots={review.shots} onPick={showShot} />
          </>
        )}
      </div>
    </div>
  );
}
