import { describe, expect, test } from "vitest";
import { presets } from "@/engine/rules/rule-set";
import { worded } from "@/words/testing/english";
import { seededRandom } from "../random";
import { cellsOfFleet, forAllRuleSets, north, russianFleet, ships, shuffled } from "../testing/fixtures";
import { makeFleetText, parseFleetText, validateFleet } from "./fleet";
import { placementsOf, waterAround } from "./placement";
import { randomFleet } from "./random-fleet";
import { commitmentOf } from "./seal";

const { classic, russian } = presets;
const middle = "battleship A3-D3, cruiser A5-C5, submarine A7-C7";

describe("validation", () => {
  test.each([
    ["four ships", `carrier A1-E1, ${middle}`, "wrong_fleet", "destroyer"],
    ["six ships", `carrier A1-E1, ${middle}, destroyer A9-B9, destroyer I9-J9`, "wrong_fleet", "destroyer"],
    ["two carriers", `carrier A1-E1, ${middle}, carrier A9-E9`, "wrong_fleet", "carrier"],
    ["a diagonal", `carrier F1-J5, ${middle}, destroyer A9-B9`, "wrong_fleet", "carrier"],
    ["a short carrier", `carrier A1-D1, ${middle}, destroyer A9-B9`, "wrong_fleet", "carrier"],
    ["an unknown ship", `canoe A1-E1, ${middle}, destroyer A9-B9`, "wrong_fleet", "canoe"],
    ["a ship round the edge", `carrier B1-F1, ${middle}, destroyer J1-A2`, "wrong_fleet", "destroyer"],
    ["a ship past the edge", `carrier G1-K1, ${middle}, destroyer A9-B9`, "off_board", "K1"],
    ["a ship past the edge, and one missing", `${middle}, carrier G1-K1`, "off_board", "K1"],
    ["a ship across another", `carrier A1-E1, ${middle}, destroyer C1-C2`, "overlap", "destroyer"],
  ])("%s", (_, text, reason, named) => {
    expect(worded(validateFleet(classic, ships(text)))).toEqual({
      ok: false,
      reason,
      message: expect.stringContaining(named),
    });
  });

  test.each(["F1-J1", "J6-J10", "j10-j6"])("a carrier may lie on the edge at %s", (ends) => {
    expect(validateFleet(classic, ships(`carrier ${ends}, ${middle}, destroyer A9-B9`)).ok).toBe(true);
  });

  test("ships may meet at a corner in classic, and not in russian, which names both", () => {
    const classicFleet = ships("destroyer A1-B1, cruiser C2-E2, carrier A4-E4, battleship A6-D6, submarine A8-C8");
    expect(validateFleet(classic, classicFleet).ok).toBe(true);
    const touching = [...russianFleet.slice(0, -1), { ship: "boat", from: "F8", to: "F8" }];
    expect(worded(validateFleet(russian, touching))).toMatchObject({
      reason: "touching",
      message: expect.stringContaining("The boat at E7 and the boat at F8 touch"),
    });
  });

  test("the order of ships and of their ends does not matter, and the text reads back", () => {
    forAllRuleSets((rules, random) => {
      const fleet = randomFleet(rules, random);
      const mixed = shuffled(fleet, random).map(({ ship, from, to }) => ({ ship, from: to.toLowerCase(), to: from }));
      expect(validateFleet(rules, mixed).value).toEqual(fleet);
      expect(parseFleetText(rules, makeFleetText(fleet)).value).toEqual(fleet);
    });
  });
});

describe("random fleets", () => {
  test("share no cell, and keep apart where the rules say so", () => {
    forAllRuleSets((rules, random) => {
      const fleet = randomFleet(rules, random);
      const cells = new Set(cellsOfFleet(fleet));
      expect(cells.size).toBe(rules.mayTouch ? 17 : 20);
      if (!rules.mayTouch) expect(fleet.flatMap(waterAround).filter((cell) => cells.has(cell))).toEqual([]);
    });
  });

  test("are uniform: cells are covered as often as exact counting says", () => {
    const random = seededRandom(2);
    const draws = 20_000;
    const covered = Array.from({ length: draws }, () => cellsOfFleet(randomFleet(classic, random))).flat();
    const fleetsCovering = { A1: 2_407_483_864, A5: 5_017_010_922, C3: 5_539_435_704, E5: 6_428_054_040 };
    for (const [cell, fleets] of Object.entries(fleetsCovering)) {
      const share = covered.filter((other) => other === cell).length / draws;
      expect(Math.abs(share - fleets / 30_093_975_536)).toBeLessThan(0.009);
    }
  });

  test("are uniform: a clash draws the first ship again too", () => {
    // The first place in each list is A1 across, so the second draw clashes with the first.
    const random = seededRandom(3);
    const forced = [0, 0];
    const [carrier] = randomFleet(classic, () => forced.shift() ?? random());
    expect(carrier).toEqual(randomFleet(classic, seededRandom(3))[0]);
  });

  test("have 120 places for a carrier and 100 for a boat", () => {
    expect([classic.ships[0], russian.ships[9]].map((ship) => placementsOf(ship, 10).length)).toEqual([120, 100]);
  });
});

test("a commitment is the documented hash, and any change breaks it", () => {
  const salt = "00112233445566778899aabbccddeeff";
  const commitment = "72be4d85d601358da0489b0809e0135cd512191c361f29f9f87a018acedc338d";
  expect(commitmentOf(north, salt)).toBe(commitment);
  expect(commitmentOf(north.with(4, { ship: "destroyer", from: "J8", to: "J9" }), salt)).not.toBe(commitment);
});
