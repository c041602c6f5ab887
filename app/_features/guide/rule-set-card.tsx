import type { ReactNode } from "react";
import { useWords } from "#words";
import { Board } from "@/components/board/board";
import { ShipsLeft } from "@/components/board/ships-left";
import { seededRandom } from "@/engine/random";
import { cellsOn, largestBoard } from "@/engine/rules/cell";
import { rulesTitle } from "@/engine/rules/names";
import { cellsOf, covers } from "@/engine/rules/placement";
import { clearedCells } from "@/engine/rules/position";
import { randomFleet } from "@/engine/rules/random-fleet";
import type { PresetName } from "@/engine/rules/rule-set";
import { presetNames, presets } from "@/engine/rules/rule-set";
import { reportShots } from "@/engine/rules/shot";

/** The picture is a fleet after one turn that found a ship. */
export function RuleSetCard({ name }: { name: PresetName }): ReactNode {
  const rules = presets[name];
  const t = useWords();
  const fleet = randomFleet(rules, seededRandom(presetNames.indexOf(name) + 4));
  const ship = fleet.slice(2, 3).flatMap(cellsOf);
  const water = cellsOn(rules.size).filter(
    (cell, index) => index % 23 === 11 && !fleet.some((one) => covers(one, cell)),
  );
  const found = rules.turns.firesTogether ? [...ship.slice(0, 2), ...water].slice(0, rules.ships.length) : ship;
  const shots = reportShots(
    fleet,
    rules.turns.goesOnAfter("hit") || rules.turns.firesTogether ? found : found.slice(0, 1),
  );
  return (
    <section className="card grid content-between gap-3 p-4">
      <div className="grid grid-cols-1 gap-2">
        <h3 className="font-display text-xl font-semibold">{t.text(rulesTitle(rules.name))}</h3>
        <ShipsLeft rules={rules} wrecks={[]} />
        <p className="text-sm">
          {rules.size < largestBoard && t("guide.boardOfSize", { size: rules.size })}{" "}
          {t(`guide.turns.${rules.turns.name}`)}{" "}
          {rules.mayTouch ? t("guide.shipsMayTouch") : t("guide.shipsMayNotTouch")}{" "}
          {rules.name === "russian" && t("guide.russianElsewhere")}
        </p>
      </div>
      <Board
        size={rules.size}
        label={t("guide.fleetAfterOneTurn", { rules: rulesTitle(rules.name) })}
        ships={fleet}
        shots={shots}
        cleared={clearedCells({ rules, shots })}
      />
    </section>
  );
}
