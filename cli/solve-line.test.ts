import { expect, test } from "vitest";
import { seededRandom } from "@/engine/random";
import { reportShots } from "@/engine/rules/shot";
import { cellsOfFleet, north, ships } from "@/engine/testing/fixtures";
import { answerLine } from "./solve-line";

const classic = (...shots) => JSON.stringify({ rules: "classic", shots });
const hit = (cell) => ({ cell, result: "hit" });
const miss = (cell) => ({ cell, result: "miss" });
const sunk = (cell, text) => ({ cell, result: "sunk", sunk: ships(text)[0] });

test("a position gets its count, each open cell's chance, and a shot", () => {
  const answer = answerLine(`\uFEFF${classic(hit(" e 5 "))}`, undefined, seededRandom(1));
  expect(answer).toMatchObject({ exact: true, fleets: 6_428_054_040 });
  expect(Object.keys(answer.chances)).toHaveLength(99);
  expect(["D5", "F5", "E4", "E6"]).toContain(answer.shot);
});

test("a bot answers with its shot alone", () => {
  expect(answerLine(classic(hit("A1"), miss("A2")), "bosun", seededRandom(1))).toEqual({ shot: "B1" });
});

test.each([
  ["not JSON", "{"],
  ["expected object", "null"],
  ["rules", '{"rules":"chess","shots":[]}'],
  ["shots.0.result", classic({ cell: "A1", result: "graze" })],
  ["Shot 1: K11 is off the board", classic(miss("K11"))],
  ["Shot 2: E5 was fired at before", classic(hit("E5"), miss("E5"))],
  ["names its ship", classic({ cell: "A1", result: "sunk" })],
  ["A1 is no hit on it", classic(miss("A1"), sunk("B1", "destroyer A1-B1"))],
  ["C3 is no part", classic(hit("A1"), hit("B1"), sunk("C3", "destroyer A1-B1"))],
  ["No destroyer is left", classic(hit("A1"), sunk("B1", "destroyer A1-B1"), hit("A3"), sunk("B3", "destroyer A3-B3"))],
  ["more hits", classic(...cellsOfFleet(north).map(hit))],
  ["Every ship is sunk", classic(...reportShots(north, cellsOfFleet(north)))],
  ["No fleet agrees", classic(hit("A1"), miss("A2"), miss("B1"))],
])("a bad line is answered: %s", (cause, line) => {
  for (const bot of [undefined, "deckhand"])
    expect(answerLine(line, bot, seededRandom(1))).toEqual({ error: expect.stringContaining(cause) });
});

test("Nemesis reads a history, and an illegal fleet in it is an error that says which", () => {
  const line = (...history) => JSON.stringify({ rules: "classic", shots: [], history });
  expect(cellsOfFleet(north)).toContain(answerLine(line(north, north), "nemesis", seededRandom(1)).shot);
  expect(answerLine(line(north, north), "admiral", seededRandom(1))).toEqual(
    answerLine(line(), "admiral", seededRandom(1)),
  );
  expect(answerLine(line(north, north.slice(1)), "nemesis", seededRandom(1)).error).toMatch(/^history\.1: .*carrier/);
});
