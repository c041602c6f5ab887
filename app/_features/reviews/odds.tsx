import clsx from "clsx";
import { Scan } from "lucide-react";
import type { ReactNode } from "react";
import { useWords } from "#words";
import type { BoardProps } from "@/components/board/board";
import { Figures, Heat, HeatLegend } from "@/components/board/heat";
import type { Graded } from "@/engine/review/grade";
import { type Appraisal, chanceOf } from "@/engine/review/grade";
import type { Cell } from "@/engine/rules/cell";
import { chanceFigure, chanceText } from "@/words/numbers";

type Layers = Pick<BoardProps, "underlay" | "overlay">;

/** Draws each open cell's odds. `marked` gets no number, since its shot is drawn there. */
export function appraisalLayers(appraisal: Appraisal, marked?: Cell): Layers {
  function textFor(cell: Cell): string | null {
    const chance = chanceOf(appraisal, cell);
    return chance === 0 || cell === marked ? null : chanceFigure(chance);
  }
  return {
    underlay: <Heat values={appraisal.odds} />,
    overlay: <Figures textFor={textFor} chosen={[appraisal.solverCell]} />,
  };
}

/** For the board that a shot was fired at: the odds as they stood before it. */
export function oddsLayers(judgement: Graded): Layers {
  return appraisalLayers(judgement, judgement.cell);
}

export function OddsLegend({ judgement, className }: { judgement: Graded | undefined; className: string }): ReactNode {
  const t = useWords();
  return (
    <p className={clsx("flex flex-wrap items-center gap-x-3 text-xs text-muted", !judgement && "invisible", className)}>
      <HeatLegend most={t("reviews.chanceToHit", { chance: chanceText(judgement?.bestChance ?? 0) })} />
      <span className="inline-flex items-center gap-1">
        {t.rich("reviews.solversPick", { span: () => <span className="size-3.5 rounded-full border-2 border-good" /> })}
      </span>
      <span className="inline-flex items-center gap-1">
        <Scan size={15} className="text-ink" /> {t("reviews.fired")}
      </span>
    </p>
  );
}
