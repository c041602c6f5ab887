import clsx from "clsx";
import { Scan } from "lucide-react";
import type { ReactNode } from "react";
import type { BoardProps } from "@/components/board/board";
import { Figures, Heat, HeatLegend } from "@/components/board/heat";
import { chanceText, type Judgement } from "@/engine/review/grade";
import type { Cell } from "@/engine/rules/cell";

/** For the board that a shot was fired at: the odds as they stood before it. The shot's own mark takes its number's place. */
export function oddsLayers({ odds, cell: fired, solverCell }: Judgement): Pick<BoardProps, "underlay" | "overlay"> {
  function textFor(cell: Cell, index: number): string | null {
    const thousandths = odds[index] ?? 0;
    if (thousandths === 0 || cell === fired) return null;
    return thousandths < 5 ? "<1" : String(Math.round(thousandths / 10));
  }
  return { underlay: <Heat values={odds} />, overlay: <Figures textFor={textFor} chosen={solverCell} /> };
}

export function OddsLegend({ judgement }: { judgement: Judgement | undefined }): ReactNode {
  return (
    <p className={clsx("flex flex-wrap items-center gap-x-3 text-xs text-muted", !judgement && "invisible")}>
      <HeatLegend most={chanceText(judgement?.bestChance ?? 0)} />
      <span className="inline-flex items-center gap-1">
        <span className="size-3.5 rounded-full border-2 border-good" /> Solver
      </span>
      <span className="inline-flex items-center gap-1">
        <Scan size={15} className="text-ink" /> Fired
      </span>
    </p>
  );
}
