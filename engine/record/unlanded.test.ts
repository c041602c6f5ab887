import { expect, test } from "vitest";
import { makeFleetText } from "../rules/fleet";
import { north, south } from "../testing/fixtures";
import { parseRecord } from "../testing/records";
import { makeRecord } from "./make-record";

const recordWith = (tag) =>
  `[Rules "classic"]\n[FirstFleet "${makeFleetText(north)}"]\n[SecondFleet "${makeFleetText(south)}"]\n${tag}\n[Winner "first"]\n[By "timeout"]\n\nA1x J1 C5`;

test.each(['[FirstUnlanded "B1# D5"]', '[firstunlanded "b1, d5"]'])(
  "a hunt goes on past the shots that landed: %s",
  (tag) => {
    const game = parseRecord(recordWith(tag)).value;
    expect(game.unlanded).toMatchObject([
      { seat: 0, cell: "B1", result: "sunk" },
      { seat: 0, cell: "D5", result: "miss" },
    ]);
    expect(parseRecord(makeRecord(game)).value).toEqual(game);
  },
);

test.each([
  ["D5 C5", "Line 4: C5 repeats one of this player's shots."],
  ["D5x", "Line 4: The mark on D5 does not agree with the fleet."],
  ["K11", "Line 4: K11 is off the board"],
])("%s is refused", (cells, message) => {
  expect(parseRecord(recordWith(`[FirstUnlanded "${cells}"]`)).message).toContain(message);
});

test("only one hunt can have been ahead", () => {
  expect(parseRecord(recordWith('[FirstUnlanded "D5"]\n[SecondUnlanded "D5"]')).message).toMatch(
    /^Line 5: Only the hunt/,
  );
});
