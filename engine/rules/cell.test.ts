import { expect, test } from "vitest";
import { worded } from "@/words/testing/english";
import { allCells, cellsAround, parseCell } from "./cell";
import { presets } from "./rule-set";
import { parseTypedPlacement } from "./typed-placement";

test.each([
  ["a5", "A5"],
  [" A 5 ", "A5"],
  ["j10", "J10"],
  ["B\t07", "B7"],
])("%j is %s", (text, cell) => {
  expect(parseCell(text, 10)).toEqual({ ok: true, value: cell });
});

test.each(["K1", "A11", "A0", "z99"])("%s is off the board", (text) => {
  expect(parseCell(text, 10).reason).toBe("off_board");
});

test.each(["", "A", "5", "5A", "AA1", "A-1", "A1.5", "constructor"])("%j is no cell", (text) => {
  expect(parseCell(text, 10).reason).toBe("bad_input");
});

test.each(["В4", "а1", "Д 10", "К5"])("Cyrillic %s is refused as such, and never read by its looks", (text) => {
  expect(worded(parseCell(text, 10))).toMatchObject({
    reason: "bad_input",
    message: expect.stringContaining("Cyrillic"),
  });
  expect(worded(parseTypedPlacement(presets.russian, presets.russian.ships[0], `${text} down`)).message).toContain(
    "Cyrillic",
  );
});

test("cells are stored row by row", () => {
  expect([allCells[0], allCells[9], allCells[10], allCells[99]]).toEqual(["A1", "J1", "A2", "J10"]);
});

test("neighbours do not wrap round the edge", () => {
  expect(cellsAround("J2")).toEqual(["I1", "J1", "I2", "I3", "J3"]);
});
