import type { ReactNode } from "react";
import { useMemo } from "react";
import { atCell, cellUnits } from "@/components/board/geometry";
import { seededRandom } from "@/engine/random";
import type { Cell } from "@/engine/rules/cell";
import { columnOf, largestBoard, rowOf } from "@/engine/rules/cell";
import { layOut } from "@/engine/rules/lay-out";
import type { Placement } from "@/engine/rules/placement";
import { cellsOf } from "@/engine/rules/placement";
import type { PresetName, RuleSet } from "@/engine/rules/rule-set";
import { presets } from "@/engine/rules/rule-set";

function exampleOf(rules: RuleSet): Placement[] {
  const random = seededRandom(3);
  for (;;) {
    const layout = layOut(rules, random);
    if (layout) return layout.placements;
  }
}

/** Where a good first turn falls. It tells apart the rules that have the same ships. */
function firstTurnOf({ turns }: RuleSet, ships: readonly Placement[]): Cell[] {
  if (turns.firesTogether) return ["B2", "I2", "E4", "C6", "I7"];
  return ships
    .slice(0, 1)
    .flatMap(cellsOf)
    .slice(0, turns.goesOnAfter("hit") ? 4 : 1);
}

/** A preset's fleet on its board, to scale with the largest. */
export function FleetPicture({ name }: { name: PresetName }): ReactNode {
  const rules = presets[name];
  const ships = useMemo(() => exampleOf(rules), [rules]);
  const [side, whole] = [rules.size * cellUnits, largestBoard * cellUnits];
  const margin = (side - whole) / 2;
  return (
    <svg viewBox={`${margin} ${margin} ${whole} ${whole}`} aria-hidden="true" className="size-9 shrink-0">
      <rect width={side} height={side} rx="8" className="fill-water" />
      {ships.map(({ from, to }) => (
        <path
          key={from}
          d={`M${(columnOf(from) + 0.5) * cellUnits} ${(rowOf(from) + 0.5) * cellUnits}L${(columnOf(to) + 0.5) * cellUnits} ${(rowOf(to) + 0.5) * cellUnits}`}
          strokeLinecap="round"
          className="stroke-hull stroke-7"
        />
      ))}
      {firstTurnOf(rules, ships).map((cell) => (
        <circle key={cell} transform={atCell(cell)} r="6" className="fill-signal" />
      ))}
    </svg>
  );
}
