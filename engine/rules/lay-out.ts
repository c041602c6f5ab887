import { memoize } from "../memoize";
import { pick, type Random } from "../random";
import { allCells, indexOfCell } from "./cell";
import { cellsOf, claimedBy, type Placement, placementsOf } from "./placement";
import type { RuleSet, Ship } from "./rule-set";

/** A place for a ship, with the indexes of its cells, and of those that it denies to other ships. */
export type Berth = { placement: Placement; cells: number[]; claimed: number[] };

/** In the order of `placementsOf`. */
export const berthsOf = memoize(
  100,
  ([{ size, mayTouch }, { ship }]: [RuleSet, Ship]) => `${size} ${mayTouch} ${ship}`,
  ([{ size, mayTouch }, ship]): Berth[] =>
    placementsOf(ship, size).map((placement) => ({
      placement,
      cells: cellsOf(placement).map(indexOfCell),
      claimed: claimedBy(placement, mayTouch).map(indexOfCell),
    })),
);

/** `share` is the chance that ships drawn on their own would have got as far as these did. */
type Layout = { placements: Placement[]; share: number };

/** Puts each ship in one of the places that those before it have left. Null if one finds none. */
export function layOut(rules: RuleSet, random: Random): Layout | null {
  const taken = new Uint8Array(allCells.length);
  const layout: Layout = { placements: [], share: 1 };
  for (const ship of rules.ships) {
    const berths = berthsOf([rules, ship]);
    const free = berths.filter(({ cells }) => cells.every((cell) => taken[cell] === 0));
    if (free.length === 0) return null;
    const { placement, claimed } = pick(free, random);
    for (const cell of claimed) taken[cell] = 1;
    layout.placements.push(placement);
    layout.share *= free.length / berths.length;
  }
  return layout;
}
