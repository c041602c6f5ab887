import type { Cell } from "../rules/cell";
import type { Ship, ShipClass } from "../rules/rule-set";

/**
 * In how many ways the ships afloat fit over the cell that was fired at, and over a better one. Boats fit anywhere, so they
 * are left out. `only` is the ship that was counted, if there was but one.
 */
export type Ways = {
  better: Cell;
  overShot: number;
  overBetter: number;
  only: ShipClass | null;
  besidesBoats: boolean;
};

/** What was wrong with a shot, in terms that can be checked on its board. */
export type Lesson =
  /** It left the ship on `hit` damaged, and went where that ship could not be. */
  | { kind: "straying"; hit: Cell }
  /** Ships may not touch, and it went beside a wreck or to the corner of a hit. */
  | { kind: "cleared" }
  /** No ship could be there. `tooLong` is the shortest ship afloat, if even that did not fit. */
  | { kind: "wasted"; tooLong: Ship | null }
  /** It went near these two hits, which no one ship fits. */
  | { kind: "touching"; hits: [Cell, Cell] }
  /** It went near these two hits in a row, but not on along their line, to `better`. */
  | { kind: "line"; hits: [Cell, Cell]; better: Cell }
  /** It went near a hit, but to a less likely cell than `better`, which is next to one. */
  | { kind: "finishing"; better: Cell }
  /** It was nearer to the miss at `miss` than `ship` is long. That is the shortest ship afloat but for boats, or the last. */
  | { kind: "spacing" | "lastShip"; ship: Ship; miss: Cell; ways: Ways }
  /** It searched the rim while the solver kept off it. */
  | { kind: "rim"; ways: Ways }
  /** It searched where the ships fit in fewer ways, for none of the reasons above. */
  | { kind: "searching"; ways: Ways };
