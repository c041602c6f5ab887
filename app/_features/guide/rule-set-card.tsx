import type { ReactNode } from "react";
import { useWords } from "#words";
import { Board } from "@/components/board/board";
import { ShipsLeft } from "@/components/board/ships-left";
import { seededRandom } from "@/engine/random";
import { rulesTitle } from "@/engine/rules/names";
import { cellsOf } from "@/engine/rules/placement";
import { clearedCells } from "@/engine/rules/position";
import { randomFleet } from "@/engine/rules/random-fleet";
import { type RuleSet, ruleSetNames } from "@/engine/rules/rule-set";
import { reportShots } from "@/engine/rules/shot";

/** The picture is a fleet after one turn that found a ship. */
export function RuleSetCard({ rules }: { rules: RuleSet }): ReactNode {
  const t = useWords();
  const fleet = randomFleet(rules, seededRandom(ruleSetNames.indexOf(rules.name) + 4));
  const found = fleet.slice(2, 3).flatMap(cellsOf);
  const shots = reportShots(fleet, rules.hitEarnsShot ? found : found.slice(0, 1));
  return (
    <section className="card grid content-between gap-3 p-4">
      <div className="grid grid-cols-1 gap-2">
        <h3 className="font-display text-xl font-semibold">{t.text(rulesTitle(rules.name))}</h3>
        <ShipsLeft rules={rules} wrecks={[]} />
        <p className="text-sm">
          {rules.hitEarnsShot ? t("guide.fireUntilMiss") : t("guide.oneShotATurn")}{" "}
          {rules.mayTouch ? t("guide.shipsMayTouch") : t("guide.shipsMayNotTouch")}
        </p>
      </div>
      <Board
        label={t("guide.fleetAfterOneTurn", { rules: rulesTitle(rules.name) })}
        ships={fleet}
        shots={shots}
        cleared={clearedCells({ rules, shots })}
      />
    </section>
  );
}
