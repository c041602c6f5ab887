import { expect, test } from "vitest";
import { pick } from "../random";
import { afterShots, battle, forAllRuleSets, north, placing, salts, shuffled, south } from "../testing/fixtures";
import { allCells } from "./cell";
import { validateFleet } from "./fleet";
import { placeFleet, resign } from "./match";
import { cellsOf, lengthOf, placementsOf } from "./placement";
import { randomFleet } from "./random-fleet";
import { viewMatch } from "./view";

function withUnhitShipsMoved(rules, fleet, fired, random) {
  const isUntouched = (placement) => cellsOf(placement).every((cell) => !fired.includes(cell));
  return fleet.reduce((moved, placement, index) => {
    if (!isUntouched(placement)) return moved;
    const places = placementsOf({ ship: placement.ship, length: lengthOf(placement) }, 10);
    const options = places.filter(isUntouched).map((place) => moved.with(index, place));
    return pick(
      options.filter((option) => validateFleet(rules, option).ok),
      random,
    );
  }, fleet);
}

test("moving unhit ships changes nothing that the opponent or a spectator sees, but the commitment", () => {
  let fleetsThatDiffered = 0;
  forAllRuleSets((rules, random) => {
    const fleets = [randomFleet(rules, random), randomFleet(rules, random)];
    const queues = [shuffled(allCells, random), shuffled(allCells, random)];
    let match = battle({ rules, fleets });
    for (let left = Math.floor(random() * 40); left > 0; left -= 1)
      match = afterShots(match, [queues[match.turn].pop()]);

    const owner = pick([0, 1], random);
    const incoming = match.shots.filter(({ seat }) => seat !== owner).map(({ cell }) => cell);
    const moved = withUnhitShipsMoved(rules, fleets[owner], incoming, random);
    const twin = afterShots(
      battle({ rules, fleets: fleets.with(owner, moved) }),
      match.shots.map(({ cell }) => cell),
    );

    const seen = (state, you) =>
      JSON.stringify(viewMatch(state, you), (key, value) => (key === "commitment" ? null : value));
    for (const you of [1 - owner, null]) expect(seen(twin, you)).toBe(seen(match, you));
    if (seen(twin, owner) !== seen(match, owner)) fleetsThatDiffered += 1;
  }, 40);
  expect(fleetsThatDiffered).toBeGreaterThan(30);
});

test("a live match shows a salt to its owner alone", () => {
  const saltsSeenBy = (you) => viewMatch(battle(), you).players.map(({ salt }) => salt);
  expect([0, 1, null].map(saltsSeenBy)).toEqual([
    [salts[0], null],
    [null, salts[1]],
    [null, null],
  ]);
});

test("a finished match shows everyone both fleets, each with its owner", () => {
  const ended = resign(battle(), 0).value;
  for (const you of [0, 1, null]) {
    expect(viewMatch(ended, you).players).toMatchObject([
      { fleet: north, salt: salts[0] },
      { fleet: south, salt: salts[1] },
    ]);
  }
});

test("an aborted match reveals nothing", () => {
  const half = placeFleet(placing(), { seat: 0, fleet: north, salt: salts[0] }, 0).value;
  for (const you of [1, null]) {
    expect(viewMatch(resign(half, 1).value, you).players[0]).toMatchObject({ ready: true, fleet: null, salt: null });
  }
});
