import { describe, expect, test } from "vitest";
import { playBattle } from "../bots/self-play";
import { shooters } from "../bots/shoot";
import { seededRandom } from "../random";
import { cellsOf, directionOf } from "../rules/placement";
import { randomFleet } from "../rules/random-fleet";
import { unwrap } from "../rules/result";
import { ruleSets } from "../rules/rule-set";
import { bySeat } from "../rules/seat";
import { forAllRuleSets } from "../testing/fixtures";
import { warningAbout } from "./likely-slip";
import { parseRecord, titleOf } from "./parse-game";
import { originalOffset } from "./plain-text";
import { gamesIn } from "./split-games";
import { turnsOf } from "./turns";

const ours = "carrier A1-E1, battleship A3-D3, cruiser A5-C5, submarine A7-C7, destroyer J9-J10";
const russian =
  "battleship A1-D1, cruiser A3-C3, cruiser E3-G3, destroyer A5-B5, destroyer D5-E5, destroyer G5-H5, boat A7, boat C7, boat E7, boat G7";
const record = ({ rules = "classic", first = ours, second = first, shots = "J9 E5 J10 B3" }) =>
  `[Rules "${rules}"]\n[First "north"]\n[Second "south"]\n[FirstFleet "${first}"]\n[SecondFleet "${second}"]\n\n${shots}\n`;
const game = unwrap(parseRecord(record({})));
const ends = (fleet) => fleet.map(({ from, to }) => `${from}-${to}`).sort();

describe("a fleet", () => {
  test.each([
    "Aircraft Carrier A1 E1, Battleship A3 D3, Destroyer A5 C5, Submarine A7 C7, Patrol Boat J9 J10",
    "Carrier: A1 horizontal; Battleship: A3 horizontal; Destroyer: A5 H; Sub: A7 H; Patrol Boat: J9 vertical",
    "carrier a1, across, battleship a3 to d3, cruiser A5, C5, submarine c7-a7, destroyer j9 d",
    "A1-E1, A3-D3, A5-C5, A7-C7, J9-J1O",
    "A7-C7 (sub), A1-E1 carrier, A3-D3, A5-C5, J9-J10.",
    "1. Carier (5) at A-1 facing east\n2. Battleship A3 across\n3. Cruser A5 across\n4. Sub A7 across\n5. Tug (2) J9 down",
    "Porte-avions A1,B1,C1,D1,E1; Croiseur A3:D3; Contre-torpilleur A5..C5; Sous-marin A7-B7-C7; Torpilleur J9,J10",
  ])("%s", (first) => expect(parseRecord(record({ first }))).toEqual({ ok: true, value: game }));

  test.each([
    russian.replaceAll("boat", "submarine").replace("battleship", "carrier"),
    "battleship A1 D1, cruisers A3-C3, E3-G3, destroyers A5 B5, D5 E5, G5 H5, subs A7 C7 E7 G7",
    "carrier A1 across, cruisers A3 across, E3 across, destroyers A5 a, D5 a, G5 a, submarines A7 a, C7 a, E7 a, G7 a",
    "A1-D1, A3-C3, E3-G3, A5-B5, D5-E5, G5-H5, A7, C7, E7, G7",
  ])("under Russian rules: %s", (first) => {
    const [written, plain] = [first, russian].map((fleet) => parseRecord(record({ rules: "russian", first: fleet })));
    expect(written).toEqual({ ok: true, value: plain.value });
  });

  test("any fleet reads the same in each spelling", () => {
    const spellings = [
      ({ from, to }) => `${from}-${to}`,
      (ship) => `${ship.ship} ${cellsOf(ship).join(" ")}`,
      (ship) => `${ship.ship}: ${ship.from}, ${directionOf(ship)}`,
      ({ ship, from, to }) => `${to} to ${from} ${ship}`,
    ];
    forAllRuleSets((rules, random) => {
      const fleet = randomFleet(rules, random);
      for (const spell of spellings) {
        const text = record({ rules: rules.name, first: fleet.map(spell).join(", "), shots: "A1" });
        expect(ends(unwrap(parseRecord(text)).fleets[0])).toEqual(ends(fleet));
      }
    });
  });
});

test.each([
  "J9: HIT\nE5: MISS\nJ10: SUNK\nB3: HIT",
  "Shots:\nj-9 (hit), e-5 (miss), J1O - hit and sunk the destroyer!, B3 = hit",
  "Turn 1: north J9, south E5\nTurn 2: Player 1 fires at J10 | P2: B3",
  "1\tJ9 h\tE5 o\n2\tJ10 hit\tB3 x",
])("shots: %j", (shots) => expect(parseRecord(record({ shots }))).toEqual({ ok: true, value: game }));

test.each(["First Fleet", "first_fleet", "FirstFlet", "First Player Fleet"])("the tag %s", (name) => {
  expect(parseRecord(record({}).replace("FirstFleet", name))).toEqual({ ok: true, value: game });
});

test.each([
  ["E5", "É7", "É7", /^Line 7: "É7" is no cell/],
  ["E5", "E5: HIT", "HIT", /is marked hit, but was a miss/],
  ["E5", "north E5", "E5", /is written as the other player's/],
  ["E5", "5E", "5E", /"5E" is not a shot/],
  ["A1-E1", "A1-D1", "carrier A1-D1", /has length 4, but the fleet still needs a carrier of length 5/],
  ["A1-E1", "A1 sideways", "carrier A1 sideways", /"across" or "down"/],
  ["A1-E1", "H1 across", "carrier H1 across", /does not fit across from H1/],
  ["A1-E1", "A1-B1-D1-E1", "carrier A1-B1-D1-E1", /leaves out C1/],
  ["A3-D3", "\nA3-D4", "battleship \r\nA3-D4", /^Line 4: .* must lie straight/],
  ["cruiser A5-C5", "yacht A5 across", "yacht A5 across", /does not say how long/],
  ["FirstFleet", "Fleet1", "Fleet1", /Write it as \[FirstFleet/],
])("with %j as %j, the words at fault are pointed at", (right, wrong, blamed, fault) => {
  const text = `\u200b${record({}).replace(right, wrong).replaceAll("\n", "\r\n")}`;
  const { message, at } = parseRecord(text);
  expect(message).toMatch(fault);
  expect(text.slice(originalOffset(text, at.start), originalOffset(text, at.start + at.text.length - 1) + 1)).toBe(
    blamed,
  );
});

test("a result below the shots is that game's, unless it heads the next", () => {
  const [plain, result] = [record({}), '[Winner "second"]\n'];
  const winners = (text) => [...gamesIn(text)].map((_, index) => unwrap(parseRecord(text, index + 1)).winner);
  expect(winners(`${plain}\n${result}[Date "today"]\nWell played`)).toEqual([1]);
  expect(winners(plain + result + plain)).toEqual([1, null]);
  expect(winners(`${plain}\n${result}\n${plain}`)).toEqual([1, null]);
  expect(winners(`${plain}\n${result}${plain}`)).toEqual([null, 1]);
  expect(titleOf(gamesIn(`${plain}${result}[Date "1 May"]`).next().value.value)).toBe(
    "north vs south, 1 May, south won",
  );
});

describe("a finished game with no marks", () => {
  const rules = ruleSets.classic;
  const random = seededRandom(4);
  const fleets = bySeat(() => randomFleet(rules, random));
  const shots = playBattle(rules, [shooters.captain, shooters.bosun], fleets, random);
  const [first, second] = fleets.map((fleet) => ends(fleet).join(", "));
  const cells = shots.map(({ cell }) => cell);
  function told(written, order = { first, second }) {
    const parsed = parseRecord(record({ ...order, shots: written.join(" ") }));
    return parsed.ok ? warningAbout(rules, parsed.value) : parsed.message;
  }

  test("is not doubted", () => expect(told(cells)).toBeNull());

  test("with its players swapped, says so", () => {
    expect(told(cells, { first: second, second: first })).toMatch(/With the players swapped/);
  });

  test("with any one shot left out, names a stretch that holds its place", () => {
    for (let lost = 0; lost < cells.length; lost += 1) {
      const [, place] = /Is [^?]* missing ((?:at|after|before|between) [^?]*)\? With it/.exec(
        told(cells.toSpliced(lost, 1)),
      );
      const after = Number(/^(?:between|after) shot (\d+)/.exec(place)?.[1] ?? 0);
      const before = Number(/(?:before|and) shot (\d+)/.exec(place)?.[1] ?? cells.length);
      expect([lost, after <= lost && lost < before]).toEqual([lost, true]);
    }
  });

  test("cut short, is flagged with no guess", () => {
    expect(told(cells.slice(0, 9))).toMatch(/^These shots sink neither fleet. If the game was played to the end/);
  });
});

test("the two columns keep a player's run of shots together", () => {
  const { shots } = unwrap(parseRecord(record({ rules: "streak", shots: "J9 J10 J1 J2 J3" })));
  expect(turnsOf(shots)).toEqual([
    ["1. J9x, 2. J10#, 3. J1", "4. J2"],
    ["5. J3", ""],
  ]);
});
