import type { ReactNode } from "react";
import { Board } from "@/components/board/board";
import { ShipsLeft } from "@/components/board/ships-left";
import { seededRandom } from "@/engine/random";
import { cellsOf } from "@/engine/rules/placement";
import { clearedCells } from "@/engine/rules/position";
import { randomFleet } from "@/engine/rules/random-fleet";
import { type RuleSet, ruleSetNames } from "@/engine/rules/rule-set";
import { reportShots } from "@/engine/rules/shot";

/** The picture is a fleet after one turn that found a ship. */
export function RuleSetCard({ rules }: { rules: RuleSet }): ReactNode {
  const fleet = randomFleet(rules, seededRandom(ruleSetNames.indexOf(rules.name) + 4));
  const found = fleet.slice(2, 3).flatMap(cellsOf);
  const shots = reportShots(fleet, rules.hitEarnsShot ? found : found.slice(0, 1));
  return (
    <section className="card grid content-between gap-3 p-4">
      <div className="grid grid-cols-1 gap-2">
        <h3 className="font-display text-xl font-semibold">{rules.title}</h3>
        <ShipsLeft rules={rules} wrecks={[]} />
        <p className="text-sm">
          {rules.hitEarnsShot
            ? "You fire until you miss, so one turn can sink a ship."
            : "One shot a turn, hit or miss."}{" "}
          {rules.mayTouch
            ? "Ships may touch."
            : "Ships may not touch, even at corners, so the water around a wreck is empty."}
        </p>
      </div>
      <Board
        label={`A ${rules.title} fleet after one turn`}
        ships={fleet}
        shots={shots}
        cleared={clearedCells({ rules, shots })}
      />
    </section>
  );
}
