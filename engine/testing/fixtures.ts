import fc from "fast-check";
import { rankedRules } from "@/engine/ladder";
import { seededRandom } from "../random";
import { allCells } from "../rules/cell";
import { standardControl } from "../rules/clock";
import { fire } from "../rules/fire";
import { placeFleet, startMatch } from "../rules/match";
import { checkRules } from "../rules/parse-rules";
import { cellsOf } from "../rules/placement";
import { unwrap } from "../rules/result";
import { presets, rulesNamed } from "../rules/rule-set";

/** "carrier A1-E1, destroyer J9-J10", with no checking. */
export function ships(text) {
  return text.split(",").map((entry) => {
    const [ship, from, to] = entry.trim().split(/[ -]/);
    return { ship, from, to };
  });
}

const classes = { C: "carrier", B: "battleship", R: "cruiser", S: "submarine", D: "destroyer" };

/** A classic fleet from ten rows of letters: Carrier, Battleship, cRuiser, Submarine, Destroyer. */
export function drawn(diagram) {
  const squares = diagram.trim().split(/\s+/);
  return Object.entries(classes).map(([letter, ship]) => ({
    ship,
    from: allCells[squares.indexOf(letter)],
    to: allCells[squares.lastIndexOf(letter)],
  }));
}

export const north = drawn(`
  C C C C C . . . . .
  . . . . . . . . . .
  B B B B . . . . . .
  . . . . . . . . . .
  R R R . . . . . . .
  . . . . . . . . . .
  S S S . . . . . . .
  . . . . . . . . . .
  . . . . . . . . . D
  . . . . . . . . . D`);

export const south = drawn(`
  D D . . . . . R R R
  . . . . . C . . . .
  . . . . . C . . . .
  . . . . . C . . . S
  . . . . . C . . . S
  . . . . . C . . . S
  . . . . . . . . . .
  . . . . . . . . . .
  . B B B B . . . . .
  . . . . . . . . . .`);

export const russianFleet = ships(
  "battleship A1-D1, cruiser A3-C3, cruiser E3-G3, destroyer A5-B5, destroyer D5-E5, destroyer G5-H5, boat A7-A7, boat C7-C7, boat E7-E7, boat J10-J10",
);

export const salts = ["0".repeat(32), "1".repeat(32)];

export function cellsOfFleet(fleet) {
  return fleet.flatMap(cellsOf);
}

export function waterOf(fleet) {
  const taken = cellsOfFleet(fleet);
  return allCells.filter((cell) => !taken.includes(cell));
}

export function placing({ rules = presets.classic, control = standardControl, computerSeat = null } = {}) {
  return startMatch({ rules, control, computerSeat }, 0);
}

/** A battle that began at time 0. */
export function battle({ fleets = [north, south], ...terms } = {}) {
  return fleets.reduce(
    (match, fleet, seat) => unwrap(placeFleet(match, { seat, fleet, salt: salts[seat] }, 0)),
    placing(terms),
  );
}

/** Each cell is fired at by whoever is on turn. */
export function afterShots(match, cells, now = 0) {
  return cells.reduce(
    (state, cell) => unwrap(fire(state, { seat: state.turn, cell, index: state.shots.length }, now)),
    match,
  );
}

export function shuffled(items, random) {
  return items
    .map((item) => ({ item, key: random() }))
    .sort((one, other) => one.key - other.key)
    .map(({ item }) => item);
}

/** Checks a property for seeded draws under every rule set. */
export function forAllRuleSets(property, numRuns = 60) {
  const released = fc.constantFrom(...rankedRules.map(rulesNamed));
  fc.assert(
    fc.property(released, fc.integer(), (rules, seed) => property(rules, seededRandom(seed))),
    { seed: 1, numRuns },
  );
}

/** Seeded rules of any kind that is accepted, within these bounds. */
export function anyRules({ largest = 10, mostShips = 10, turns = ["alternate", "again", "salvo"] } = {}) {
  return fc
    .record({
      size: fc.integer({ min: 5, max: largest }),
      lengths: fc.array(fc.integer({ min: 1, max: 5 }), { minLength: 1, maxLength: mostShips }),
      mayTouch: fc.boolean(),
      turns: fc.constantFrom(...turns),
    })
    .map((settings) => checkRules(settings).value)
    .filter(Boolean);
}

export function forAnyRules(bounds, numRuns, property) {
  fc.assert(
    fc.property(anyRules(bounds), fc.integer(), (rules, seed) => void property(rules, seededRandom(seed))),
    { seed: 1, numRuns },
  );
}
