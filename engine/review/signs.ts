import { seededRandom } from "../random";
import { allCells, indexOfCell } from "../rules/cell";
import { clearedCells, type Position } from "../rules/position";
import { cellChances } from "../solver/belief";
import { sampledBelief } from "../solver/sample";

/** What a forecast goes by, at one point of one player's game. */
export type Signs = {
  /** Ship cells not yet hit. Each will take one shot, whatever else happens. */
  hitsLeft: number;
  /** Numbers that grow with the misses still to come: for a careful player, then again scaled by carelessness. */
  measures: number[];
  /** Falls from 1 as shots show how well this player plays. */
  doubt: number;
};

/** Only sums over the board are used, and for those a few fleets are enough. */
const glance = { worth: 150, most: 1500 };
/** Before their first shot, a player counts as having fired this many with this carelessness. */
const presumed = { shots: 8, carelessness: 0.35 };

/** For the start, and for after each shot. None depends on a later shot. */
export function signsAlong({ rules, shots }: Position): Signs[] {
  const shipCells = rules.ships.reduce((sum, { length }) => sum + length, 0);
  let slips = presumed.shots * presumed.carelessness;

  return Array.from({ length: shots.length + 1 }, (_, fired): Signs => {
    const position = { rules, shots: shots.slice(0, fired) };
    const hitsLeft = shipCells - position.shots.filter(({ result }) => result !== "miss").length;
    const doubt = presumed.shots / (presumed.shots + fired);
    const carelessness = slips / (presumed.shots + fired);

    const { total, fresh, wounded } = sampledBelief(position, glance, seededRandom(fired));
    const chances = cellChances(fresh, wounded);
    for (const { cell } of position.shots) chances[indexOfCell(cell)] = 0;
    const next = shots[fired];
    if (next) slips += 1 - (chances[indexOfCell(next.cell)] ?? 0) / Math.max(...chances, Number.MIN_VALUE);

    const [, boats = 0, pairs = 0, ...longer] = fresh.map((places) => places.reduce((sum, chance) => sum + chance, 0));
    const unfound = longer.reduce((sum, ships) => sum + ships, boats + pairs);
    const water = allCells.length - fired - hitsLeft;
    const openWater = water - clearedCells(position).length;
    const plain = [
      1,
      Math.log2(Math.max(1, total)),
      unfound,
      (water * hitsLeft) / (hitsLeft + 1),
      openWater * Math.min(1, unfound),
      (openWater * unfound) / (unfound + 1),
      (openWater * pairs) / (pairs + 1),
      (openWater * boats) / (boats + 1),
    ];
    return {
      hitsLeft,
      doubt,
      measures: [0, 1, 2].flatMap((power) => plain.map((measure) => measure * carelessness ** power)),
    };
  });
}
