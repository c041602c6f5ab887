import { expect, test } from "vitest";
import { cellsOf, makePlacementText } from "../rules/placement";
import { unwrap } from "../rules/result";
import { ships } from "../testing/fixtures";
import { readRecord } from "../testing/records";

const written = "Carrier: A 1 H, Battleship: C 3 H, Cruiser: E 5 H, Submarine: G 7 V, Destroyer: I 1 H";
const byRows = "carrier A1-A5, battleship C3-C6, cruiser E5-E7, submarine G7-I7, destroyer I1-I2";
const byColumns = "carrier A1-E1, battleship C3-F3, cruiser E5-G5, submarine G7-G9, destroyer I1-J1";

const read = (shots, { fleet = written, tag = "" } = {}) =>
  readRecord(`[Rules "streak"]${tag}\n[FirstFleet "${fleet}"]\n[SecondFleet "${fleet}"]\n${shots}`);
const sweep = (fleet) => ships(fleet).flatMap(cellsOf).join(" ");

function fleetAndNote(reading) {
  const { game, axesNote } = unwrap(reading);
  return [game.fleets[1].map(makePlacementText).join(", "), axesNote];
}

test("a game that is whole only one way round is read that way", () => {
  expect(fleetAndNote(read(sweep(byRows)))).toEqual([byRows, expect.stringMatching(/^Letters were read as rows/)]);
  expect(fleetAndNote(read(sweep(byColumns)))).toEqual([byColumns, null]);
});

test("so is one that lacks a shot, which is then asked for", () => {
  expect(unwrap(read(sweep(byRows).replace("C4 ", "")))).toMatchObject({
    warning: expect.stringMatching(/Is a shot at C4 missing/),
    axesNote: expect.stringMatching(/read as rows/),
  });
});

test("where both ways fit, the review says which it took", () => {
  expect(fleetAndNote(read("A2"))).toEqual([byColumns, expect.stringMatching(/^Letters were read as columns/)]);
});

test.each([
  ["a mark", read("A2 hit")],
  ["a fleet", read("A2", { fleet: written.replace("I 1 H", "J 1 H") })],
])("%s that fits only the other way is refused with the axes named", (_, { message }) => {
  expect(message).toMatch(/Letters were read as columns.*add the tag \[Letters "rows"\]\.$/);
});

test("a tag settles it", () => {
  expect(fleetAndNote(read("A2 hit", { tag: '[Letters "rows"]' }))[0]).toBe(byRows);
  expect(fleetAndNote(read("A2", { tag: '[Letters "columns"]' }))).toEqual([byColumns, null]);
  expect(read("A2", { tag: '[Letters "big"]' }).message).toMatch(/Letters are "columns" or "rows"/);
});

test("a fault that is the same both ways, or ships given by their ends, raise no doubt", () => {
  expect(read("J9 hit").message).toMatch(/but was a miss\.$/);
  expect(fleetAndNote(read("A2", { fleet: byRows }))).toEqual([byRows, null]);
});
