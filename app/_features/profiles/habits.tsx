import type { ReactNode } from "react";
import { Board } from "@/components/board/board";
import { Heat, HeatLegend } from "@/components/board/heat";
import { Panel } from "@/components/ui/page";
import { counted, percent } from "@/components/ui/words";
import { allCells } from "@/engine/rules/cell";
import type { Career } from "@/server/site/api-types";

export function Habits({ maps }: Pick<Career, "maps">): ReactNode {
  return (
    <Panel title="Habits" aside={`The last ${counted(maps.matches, "match", "matches")}`}>
      <div className="grid grid-cols-2 max-[19rem]:grid-cols-1 gap-3 sm:gap-6">
        <HabitMap title="Ship positions" counts={maps.ships} matches={maps.matches} />
        <HabitMap title={`First ${maps.firstShots} shots`} counts={maps.openings} matches={maps.matches} />
      </div>
    </Panel>
  );
}

function HabitMap({
  title,
  counts,
  matches,
}: {
  title: string;
  counts: readonly number[];
  matches: number;
}): ReactNode {
  const cells = allCells
    .map((cell, index) => ({ cell, share: (counts[index] ?? 0) / matches }))
    .filter(({ share }) => share > 0);
  const top = cells.sort((one, other) => other.share - one.share).slice(0, 5);
  return (
    <figure className="grid grid-cols-1 content-between gap-1.5">
      <figcaption className="text-sm font-semibold">{title}</figcaption>
      <Board
        label={`Most often: ${top.map(({ cell, share }) => `${cell} ${percent(share)}`).join(", ") || "nowhere yet"}`}
        underlay={<Heat values={counts} />}
      />
      <p className="text-right text-xs text-muted">
        <HeatLegend most={percent(top[0]?.share ?? 0)} />
      </p>
    </figure>
  );
}
