import clsx from "clsx";
import { Scan } from "lucide-react";
import type { ReactNode } from "react";
import type { BoardProps } from "@/components/board/board";
import { Figures, Heat, HeatLegend } from "@/components/board/heat";
import { chanceFigure, chanceText } from "@/engine/review/chance-text";
import { type Appraisal, chanceOf, type Judgement } from "@/engine/review/grade";
import type { Cell } from "@/engine/rules/cell";

type Layers = Pick<BoardProps, "underlay" | "overlay">;

/** Each open cell's odds, but for `marked`, whose shot is drawn in its number's place. */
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
export function oddsLayers(judgement: Judgement): Layers {
  return appraisalLayers(judgement, judgement.cell);
}

export function OddsLegend({
  judgement,
  className,
}: {
  judgement: Judgement | undefined;
  className: string;
}): ReactNode {
  return (
    <p className={clsx("flex flex-wrap items-center gap-x-3 text-xs text-muted", !judgement && "invisible", className)}>
      <HeatLegend most={`${chanceText(judgement?.bestChance ?? 0)} to hit`} />
      <span className="inline-flex items-center gap-1">
        <span className="size-3.5 rounded-full border-2 border-good" /> Solver’s pick
      </span>
      <span className="inline-flex items-center gap-1">
        <Scan size={15} className="text-ink" /> Fired
      </span>
    </p>
  );
}
