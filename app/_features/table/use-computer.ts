import { useEffect, useState } from "react";
import type { Cell } from "@/engine/rules/cell";
import { shotsBy } from "@/engine/rules/shot";
import type { Battle, Table } from "./table";
import { withFleet, withMove } from "./table";
import type { Thinker } from "./use-thinker";

/** Lets a person see their own shot land first. */
const pauseMs = 700;

type Change = (next: (table: Table) => Table) => void;

/** Has the computer place its fleet and fire, whenever either is due. */
export function useComputer(table: Table, battle: Battle | null, thinker: Thinker | null, change: Change): void {
  const { level, rules, game } = table;
  useEffect(() => {
    if (!thinker || !level || !game) return;
    if (!game.fleets[1])
      return thinker.ask({ for: "fleet", level, rules }, (fleet) => change((now) => withFleet(now, 1, fleet)));
    if (battle?.turn !== 1 || battle.winner !== null) return;

    const position = { rules, shots: shotsBy(1, battle.shots) };
    let takeBack = (): void => clearTimeout(pause);
    const pause = setTimeout(() => {
      takeBack = thinker.ask({ for: "move", level, position, size: battle.due }, (cells) =>
        change((now) => withMove(now, 1, cells)),
      );
    }, pauseMs);
    return () => takeBack();
  }, [thinker, level, rules, game, battle, change]);
}

/** The cells that the helping hand lights for whoever is to fire, if they have it. */
export function useHelp({ rules, level, isHelped }: Table, battle: Battle, thinker: Thinker | null): readonly Cell[] {
  const [help, setHelp] = useState<{ battle: Battle; cells: Cell[] } | null>(null);
  const isWanted = battle.winner === null && isHelped[battle.turn] && !(level && battle.turn === 1);
  useEffect(() => {
    if (!isWanted) return;
    const position = { rules, shots: shotsBy(battle.turn, battle.shots) };
    return thinker?.ask({ for: "help", position, size: battle.due }, (cells) => setHelp({ battle, cells }));
  }, [thinker, isWanted, rules, battle]);
  return isWanted && help?.battle === battle ? help.cells : [];
}
