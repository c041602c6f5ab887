import { expect, test } from "vitest";
import { worded } from "@/words/testing/english";
import { seededRandom } from "../random";
import { oddsOf } from "../solver/odds";
import { forAnyRules } from "../testing/fixtures";
import { cellsOn } from "./cell";
import { validateFleet } from "./fleet";
import { parseRules } from "./parse-rules";
import { cellsOf } from "./placement";
import { randomFleet } from "./random-fleet";
import { presetNames, presets, rulesNamed } from "./rule-set";

test.each([
  ["8:2,3,4,3:apart:again", "8:4,3,3,2:apart:again"],
  [" 8 : 4, 3 : Again : APART ", "8:4,3:apart:again"],
  ["6:2,3,2", "quick"],
  ["10:5,4,3,3,2:salvo", "salvo"],
  ["German", "german"],
  ["05:01", "5:1"],
])("%s is called %s", (text, name) => {
  expect(parseRules(text).value.name).toBe(name);
});

test.each([
  ["", /^No rules are called ""/],
  ["constructor", /^No rules are called/],
  ["quick:salvo", /^No rules are called/],
  ["11:3", /from 5 to 10 cells a side, and not "11"/],
  ["8.5:3", /and not "8.5"/],
  ["8:6", /length from 1 to 5, and not "6"/],
  ["8:3,,2", /and not ""/],
  ["10:1,1,1,1,1,1,1,1,1,1,1", /at most 10 ships, and this has 11/],
  ["8:3:wild", /but not "wild"/],
  ["8:3:apart:apart", /"apart" is there twice/],
  ["8:3:again:salvo", /not by both/],
  ["5:5,5,5,5,5,1", /too little room on a board of 5 × 5\. Take a board of 6 × 6, or fewer or shorter ships\.$/],
  ["5:5,5,5,1:apart", /They would also fit if they could touch/],
  ["10:5,5,5,5,5,5,5,5,5,5:apart", /Take fewer or shorter ships/],
])("%j is refused with what to change", (text, why) => {
  const { reason, message } = worded(parseRules(text));
  expect([reason, message]).toEqual(["bad_input", expect.stringMatching(why)]);
});

test("a ship's class follows from its length, and only the classic five have a submarine", () => {
  const classes = (name) => rulesNamed(name).ships.map(({ ship }) => ship);
  expect(classes("7:5,4,3,3,2:again")).toEqual(["carrier", "battleship", "cruiser", "submarine", "destroyer"]);
  expect(classes("7:3,3,1")).toEqual(["cruiser", "cruiser", "boat"]);
});

test("rules that differ only in their turns have one kind of fleet, by the name that seats have stored", () => {
  const kinds = [...presetNames, "6:3,2,2:salvo", "10:4,3,3,2,2,2,1,1,1,1:apart", "7:2:again"];
  expect(kinds.map((name) => rulesNamed(name).fleetKind).join(" ")).toBe(
    "classic classic russian german classic quick quick russian 7:2",
  );
});

test("any rules that are accepted keep their name, and have a random fleet on their own board", () => {
  forAnyRules({}, 60, (rules, random) => {
    expect(parseRules(rules.name).value.name).toBe(rules.name);
    const fleet = randomFleet(rules, random);
    expect(validateFleet(rules, fleet).ok).toBe(true);
    expect(cellsOn(rules.size)).toEqual(expect.arrayContaining(fleet.flatMap(cellsOf)));
  });
});

test("German fleets, too rare to wait for, still cover a corner as often as all fleets do", () => {
  const random = seededRandom(1);
  const cells = Array.from({ length: 200 }, () => randomFleet(presets.german, random).flatMap(cellsOf)).flat();
  const share = cells.filter((cell) => ["A1", "J1", "A10", "J10"].includes(cell)).length / 800;
  expect(Math.abs(share - oddsOf({ rules: presets.german, shots: [] }).chances.A1)).toBeLessThan(0.05);
});
