import { expect, test } from "vitest";
import { t } from "@/words/testing/english";
import { forAllRuleSets, north, salts, shuffled, south } from "../testing/fixtures";
import { allCells } from "./cell";
import { randomFleet } from "./random-fleet";
import { presets } from "./rule-set";
import { commitmentOf } from "./seal";
import { reportShots } from "./shot";
import { findDiscrepancy } from "./verify";

const [salt] = salts;
const evidence = { commitment: commitmentOf(north, salt), answers: reportShots(north, ["J9", "F1", "J10"]) };
const check = (changes, reveal = {}) =>
  findDiscrepancy(presets.classic, { ...evidence, ...changes }, { fleet: north, salt, ...reveal });

test("an honest match has no discrepancy", () => {
  forAllRuleSets((rules, random) => {
    const fleet = randomFleet(rules, random);
    const answers = reportShots(fleet, shuffled(allCells, random).slice(0, 70));
    expect(findDiscrepancy(rules, { commitment: commitmentOf(fleet, salt), answers }, { fleet, salt })).toBeNull();
  });
});

test("another fleet, another salt, or none, breaks the seal", () => {
  expect(t.text(check({}, { fleet: south }))).toMatch(/not the fleet that was sealed/);
  expect(t.text(check({}, { salt: salts[1] }))).toMatch(/not the fleet that was sealed/);
  expect(t.text(check({}, { fleet: null }))).toBe("It was not revealed.");
});

test("a sealed fleet that is a ship short is not legal", () => {
  const fleet = north.slice(1);
  expect(t.text(check({ commitment: commitmentOf(fleet, salt) }, { fleet }))).toMatch(/1 carrier, not 0/);
});

test("a false answer is named", () => {
  expect(t.text(check({ answers: [{ cell: "A1", result: "miss" }] }))).toBe("A1 was called a miss, and was a hit.");
  expect(t.text(check({ answers: [evidence.answers[0], { cell: "J10", result: "hit" }] }))).toBe(
    "J10 was called a hit, and was the sinking of the destroyer J9-J10.",
  );
});
