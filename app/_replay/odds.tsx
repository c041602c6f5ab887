import clsx from "clsx";
import { Scan } from "lucide-react";
import type { ReactNode } from "react";
import type { BoardProps } from "@/components/board/board";
import { Figures, Heat, HeatLegend } from "@/components/board/heat";
import { chanceFigure, chanceText } from "@/engine/review/chance-text";
import { type Appraisal, chanceOf, type Judgement } from "@/engine/review/grade";
import type { Cell } from "@/engine/rules/cell";

/** For the board that a shot was fired at: the odds as they stood before it. The shot's own mark takes its number's place. */
export function oddsLayers(judgement: Appraisal | Judgement): Pick<BoardProps, "underlay" | "overlay"> {
  function textFor(cell: Cell): string | null {
    const chance = chanceOf(judgement, cell);
    if (chance === 0 || ("cell" in judgement && cell === judgement.cell)) return null;
    return chanceFigure(chance);
  }
  return {
    underlay: <Heat values={judgement.odds} />,
    overlay: <Figures textFor={textFor} chosen={[judgement.solverCell]} />,
  };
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
