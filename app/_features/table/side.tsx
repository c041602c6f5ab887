import { clsx } from "clsx";
import type { ReactNode } from "react";
import { useState } from "react";
import { useWords } from "#words";
import { Board } from "@/components/board/board";
import { FireSalvo } from "@/components/board/fire-salvo";
import { atCell } from "@/components/board/geometry";
import { targetsFor, toggleAim } from "@/components/board/salvo";
import { ShipsLeft } from "@/components/board/ships-left";
import type { Cell } from "@/engine/rules/cell";
import { clearedCells } from "@/engine/rules/position";
import { rulesNamed } from "@/engine/rules/rule-set";
import type { Seat } from "@/engine/rules/seat";
import { opponentOf } from "@/engine/rules/seat";
import { bestResultOf, shotsBy, wrecksIn } from "@/engine/rules/shot";
import { lastMoveOf } from "@/engine/rules/turns";
import { HelpSwitch } from "./help-switch";
import { isNameless, namesAt } from "./names";
import type { Battle, Table } from "./table";

type SideProps = {
  table: Table;
  battle: Battle;
  /** Whose shots fall here. */
  place: Seat;
  /** Of an upright screen. */
  share: "even" | "larger" | "smaller";
  lit: readonly Cell[];
  onFire(cells: readonly Cell[]): void;
  onHelp(isOn: boolean): void;
};

/** One player's half of the battle: the waters that they fire at. */
export function Side({ table, battle, place, share, lit, onFire, onHelp }: SideProps): ReactNode {
  const t = useWords();
  const [chosen, setChosen] = useState<readonly Cell[]>([]);
  const rules = rulesNamed(table.rules);
  const name = namesAt(t, table)[place];
  const position = { rules, shots: shotsBy(place, battle.shots) };
  const isOver = battle.winner !== null;
  const isComputer = table.level !== null && place === 1;
  const isOnTurn = !isOver && battle.turn === place;
  const mayFire = isOnTurn && !isComputer;
  const targets = new Set(targetsFor(position, isOnTurn ? battle.due : 1));
  const aimed = chosen.filter((cell) => targets.has(cell));
  const isSalvo = rules.turns.firesTogether;
  const lastMove = lastMoveOf(rules, battle.shots, place);
  const result = bestResultOf(lastMove);
  const hits = lastMove.filter((shot) => shot.result !== "miss").length;
  const isYou = isNameless(table, place);

  function heading(): string {
    if (mayFire && battle.due > 1) return t(isYou ? "table.yourSalvo" : "table.salvo", { name, count: battle.due });
    if (mayFire) return t(isYou ? "table.yourTurn" : "table.turn", { name });
    return t(isYou ? "table.yourShots" : "table.shotsOf", { name });
  }

  function press(cell: Cell): void {
    if (!mayFire || !targets.has(cell)) return;
    if (isSalvo && battle.due > 1) setChosen(toggleAim(aimed, battle.due, cell));
    else onFire([cell]);
  }

  return (
    <section data-place={place} data-turn={isOnTurn}>
      <div
        className={clsx(
          "mb-1 flex h-12 items-center gap-2 rounded-card border py-0.5 pr-0.5 pl-3",
          isOnTurn ? "border-signal bg-signal text-on-signal" : "border-line bg-surface",
        )}
      >
        <h2 dir="auto" className="min-w-0 truncate font-display text-xl font-semibold">
          {heading()}
        </h2>
        <p className="grow whitespace-nowrap text-right font-semibold">
          {result &&
            !isOver &&
            (!isOnTurn || battle.shots.at(-1)?.seat === place) &&
            (hits > 1 ? t("table.hits", { hits, result }) : t(`table.result.${result}`))}
        </p>
        {mayFire && isSalvo && battle.due > 1 && (
          <FireSalvo aimed={aimed.length} size={battle.due} onFire={() => onFire(aimed)} />
        )}
        {isComputer || isOver ? <span /> : <HelpSwitch name={name} isOn={table.isHelped[place]} onChange={onHelp} />}
      </div>
      <div data-waters={share} className="relative">
        <Board
          label={isYou ? t("table.youFireHere") : t("table.firesHere", { name })}
          size={rules.size}
          ships={isOver || isComputer ? battle.fleets[opponentOf(place)] : []}
          shots={position.shots}
          lastMove={lastMove.length}
          cleared={clearedCells(position)}
          crosshairs={{ cells: aimed, isFired: false }}
          isActive={isOnTurn}
          controls={{ onPress: press, isInviting: (cell) => targets.has(cell) }}
          overlay={lit.map((cell) => (
            <circle
              key={cell}
              transform={atCell(cell)}
              r="3.8"
              data-lit={cell}
              className="fill-good/35 stroke-good stroke-[0.6]"
            />
          ))}
        />
        {/* One lid is much quicker than restyling every cell at every turn. */}
        {!mayFire && <div className="absolute inset-0" />}
        <div className="h-6 pt-1 pl-[5.5%]">
          <ShipsLeft rules={rules} wrecks={wrecksIn(position.shots)} />
        </div>
      </div>
    </section>
  );
}
