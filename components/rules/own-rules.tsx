import { Minus, Plus } from "lucide-react";
import type { ReactNode } from "react";
import { useWords } from "#words";
import { ShipIcon } from "@/components/board/ship";
import { Choice, Either } from "@/components/ui/choice";
import { largestBoard, smallestBoard } from "@/engine/rules/cell";
import { shipName } from "@/engine/rules/names";
import type { Settings } from "@/engine/rules/rule-set";
import { longestShip, mostShips, shipOfLength } from "@/engine/rules/rule-set";
import { turnOrders } from "@/engine/rules/turns";

const sizes = Array.from({ length: largestBoard - smallestBoard + 1 }, (_, more) => String(smallestBoard + more));
const lengths = Array.from({ length: longestShip }, (_, less) => longestShip - less);
const stepStyle =
  "grid size-10 shrink-0 place-items-center rounded-control border border-edge hover:bg-raised aria-disabled:opacity-35";

type OwnRulesProps = { settings: Settings; onChange(settings: Settings): void };

function ShipCount({ length, settings, onChange }: OwnRulesProps & { length: number }): ReactNode {
  const t = useWords();
  const ship = shipOfLength(length);
  const fleet = settings.lengths;
  const count = fleet.filter((other) => other === length).length;
  const fewer = count > 0 && fleet.length > 1 ? fleet.toSpliced(fleet.indexOf(length), 1) : null;
  const more = fleet.length < mostShips ? [...fleet, length] : null;
  const step = (label: string, next: readonly number[] | null, icon: ReactNode): ReactNode => (
    <button
      type="button"
      aria-label={label}
      aria-disabled={!next}
      className={stepStyle}
      onClick={() => next && onChange({ ...settings, lengths: next })}
    >
      {icon}
    </button>
  );
  const named = { ship: shipName(ship.ship), length };
  return (
    <li className="flex items-center gap-1">
      <span className="min-w-0 grow text-xl">
        <ShipIcon ship={ship} />
      </span>
      <span aria-hidden="true" className="pr-2 text-xs text-muted">
        {t("chooser.cells", { length })}
      </span>
      {step(t("chooser.fewer", named), fewer, <Minus size={16} />)}
      <output aria-label={t("chooser.count", named)} className="w-6 text-center font-semibold tabular-nums">
        {count}
      </output>
      {step(t("chooser.more", named), more, <Plus size={16} />)}
    </li>
  );
}

export function OwnRules({ settings, onChange }: OwnRulesProps): ReactNode {
  const t = useWords();
  return (
    <div className="grid grid-cols-1 gap-2">
      <Choice
        legend={t("chooser.board")}
        options={sizes.map((size) => ({ value: size, label: size }))}
        value={String(settings.size)}
        onChange={(size) => onChange({ ...settings, size: Number(size) })}
      />
      <ul aria-label={t("chooser.ships")} className="grid grid-cols-1 gap-1">
        {lengths.map((length) => (
          <ShipCount key={length} length={length} settings={settings} onChange={onChange} />
        ))}
      </ul>
      <Either
        legend={t("chooser.spacing")}
        no={t("chooser.touch")}
        yes={t("chooser.apart")}
        value={!settings.mayTouch}
        onChange={(isApart) => onChange({ ...settings, mayTouch: !isApart })}
      />
      <Choice
        legend={t("chooser.turns")}
        options={Object.values(turnOrders).map(({ name }) => ({ value: name, label: t(`chooser.turnOrder.${name}`) }))}
        value={settings.turns}
        onChange={(turns) => onChange({ ...settings, turns })}
      />
    </div>
  );
}
