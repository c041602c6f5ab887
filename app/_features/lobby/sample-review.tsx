import type { ReactNode } from "react";
import { useWords } from "#words";
import { sampleFleet } from "@/app/_features/matches/sample-fleet";
import { GradeBadge } from "@/app/_features/reviews/grade-badge";
import { oddsLayers } from "@/app/_features/reviews/odds";
import { Board } from "@/components/board/board";
import { explain } from "@/components/review/shot-words";
import { judgeShot } from "@/engine/review/judge-shot";
import type { Cell } from "@/engine/rules/cell";
import { presets } from "@/engine/rules/rule-set";
import { reportShots } from "@/engine/rules/shot";

const earlier: Cell[] = ["D7", "G4", "E5", "E4", "F5", "C4", "H8", "A10", "G7", "J9", "I4", "H4", "I5"];
const fired: Cell = "J5";
const shots = reportShots(sampleFleet, [...earlier, fired]);
const { judgement } = judgeShot({ rules: presets.classic, shots: shots.slice(0, -1) }, fired);

/** One shot as a review shows it. It is a server component, so that the solver stays out of the page. */
export function SampleReview(): ReactNode {
  const t = useWords();
  return (
    <figure className="grid grid-cols-1 items-center gap-x-3 gap-y-2 min-[19rem]:max-md:grid-cols-[7.5rem_minmax(0,1fr)]">
      <Board label={t("lobby.sampleBoard")} shots={shots} {...oddsLayers(judgement)} />
      <figcaption className="grid gap-1 text-sm md:pl-4">
        <GradeBadge grade={judgement.grade} />
        <span>{explain(t, judgement)}</span>
        <span className="text-muted md:hidden">{t("lobby.sampleLegend")}</span>
      </figcaption>
    </figure>
  );
}
