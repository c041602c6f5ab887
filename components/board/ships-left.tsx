import type { ReactNode } from "react";
import { useWords } from "#words";
import { shipsBesides } from "@/engine/rules/fleet";
import { shipName } from "@/engine/rules/names";
import type { Placement } from "@/engine/rules/placement";
import type { RuleSet } from "@/engine/rules/rule-set";
import { ShipIcon } from "./ship";

export function ShipsLeft({ rules, wrecks }: { rules: RuleSet; wrecks: readonly Placement[] }): ReactNode {
  const t = useWords();
  const afloat = shipsBesides(rules, wrecks);
  const label = `${t("board.shipsAfloat", { count: afloat.length, total: rules.ships.length })} ${t.text({ list: afloat.map(({ ship }) => shipName(ship)) })}`;
  const emsWide = rules.ships.reduce((sum, { length }) => sum + length + 0.3, 0);
  return (
    <div role="img" aria-label={label} className="@container">
      <div className="flex gap-[0.3em]" style={{ fontSize: `min(${99 / emsWide}cqi, 0.9rem)` }}>
        {[...rules.ships.entries()].map(([position, ship]) => (
          <ShipIcon key={position} ship={ship} isSunk={!afloat.includes(ship)} />
        ))}
      </div>
    </div>
  );
}
