import { cellsOn } from "../rules/cell";
import { clashes } from "../rules/fleet";
import { cellsOf, placementsOf } from "../rules/placement";
import { openHits, shipsAfloat } from "../rules/position";
import { randomFleet } from "../rules/random-fleet";
import { reportShots, wrecksIn } from "../rules/shot";
import { shuffled } from "./fixtures";

/** The odds by trying every fleet, sharing no code with the solver. */
export function enumerate(position) {
  const { rules, shots } = position;
  const fired = new Map(shots.map(({ cell, result }) => [cell, result]));
  const hits = openHits(position);
  const wrecks = wrecksIn(shots);
  const options = shipsAfloat(position).map((ship) =>
    placementsOf(ship, rules.size)
      .map((place) => ({ place, cells: cellsOf(place) }))
      .filter(
        ({ cells }) => cells.every((cell) => fired.get(cell) !== "miss") && cells.some((cell) => !fired.has(cell)),
      )
      .filter(({ place }) => !wrecks.some((wreck) => clashes(rules, wreck, place))),
  );

  const covered = Object.fromEntries(cellsOn(rules.size).map((cell) => [cell, 0]));
  function count(lists, bare) {
    if (lists.length === 0) return Number(bare.length === 0);
    let total = 0;
    for (const { place, cells } of lists[0]) {
      const rest = lists.slice(1).map((list) => list.filter((other) => !clashes(rules, place, other.place)));
      const fleets = count(
        rest,
        bare.filter((hit) => !cells.includes(hit)),
      );
      for (const cell of cells) covered[cell] += fleets;
      total += fleets;
    }
    return total;
  }
  const fleets = count(options, hits);
  return {
    fleets,
    chances: Object.fromEntries(
      cellsOn(rules.size)
        .filter((cell) => !fired.has(cell))
        .map((cell) => [cell, covered[cell] / fleets]),
    ),
  };
}

/** Some ships sunk on purpose, then random fire, stopping short of the last hit. */
export function latePosition(rules, random, { sunk, shots }) {
  const fleet = randomFleet(rules, random);
  const inOrder = shuffled(fleet, random);
  const aimed = inOrder.slice(0, sunk).flatMap(cellsOf);
  const spared = inOrder.at(-1).to;
  const others = shuffled(
    cellsOn(rules.size).filter((cell) => !aimed.includes(cell) && cell !== spared),
    random,
  );
  return { rules, shots: reportShots(fleet, [...aimed, ...others].slice(0, shots)) };
}
