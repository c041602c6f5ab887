import { ChevronFirst, ChevronLast, ChevronLeft, ChevronRight, Pause, Play } from "lucide-react";
import type { ReactNode } from "react";
import { useWords } from "#words";
import { Button } from "@/components/ui/button";
import type { Playhead } from "./use-playhead";

/** `children` are further buttons. */
export function PlaybackControls({ playhead, children }: { playhead: Playhead; children?: ReactNode }): ReactNode {
  const t = useWords();
  const { position, total, revealed, isPlaying, speed, moveTo } = playhead;
  // Where turns alternate, the number of shots says who fired the last.
  const tellsTotal = revealed === total;
  return (
    <div className="flex flex-wrap items-center justify-center gap-x-3 gap-y-1">
      <div className="flex flex-wrap justify-center gap-1">
        <Button icon={ChevronFirst} aria-label={t("reviews.toTheStart")} onClick={() => moveTo(0)} />
        <Button icon={ChevronLeft} aria-label={t("reviews.previousShot")} onClick={() => moveTo(position - 1)} />
        <Button
          tone="main"
          icon={isPlaying ? Pause : Play}
          aria-label={isPlaying ? t("reviews.pause") : t("reviews.play")}
          onClick={playhead.toggle}
        />
        <Button icon={ChevronRight} aria-label={t("reviews.nextShot")} onClick={() => moveTo(position + 1)} />
        <Button icon={ChevronLast} aria-label={t("reviews.toTheEnd")} onClick={() => moveTo(total)} />
        <Button
          tone="quiet"
          aria-label={t("reviews.speedSpeed", { speed })}
          className="w-12 px-0!"
          data-repeats
          onClick={playhead.changeSpeed}
        >
          {speed}×
        </Button>
        {children}
      </div>
      <input
        type="range"
        aria-label={t("reviews.shot")}
        aria-valuetext={
          tellsTotal ? t("reviews.shotPositionOfTotal", { position, total }) : t("reviews.shotPosition", { position })
        }
        min={0}
        max={total}
        value={position}
        onChange={(event) => moveTo(event.target.valueAsNumber)}
        className="h-10 min-w-[min(11rem,100%)] grow"
      />
      <span className="w-18 text-right text-sm text-muted tabular-nums">
        {tellsTotal ? `${position} / ${total}` : position}
      </span>
    </div>
  );
}
