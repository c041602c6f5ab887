import { expect, test } from "vitest";
import { reportShots } from "@/engine/rules/shot";
import { ships } from "@/engine/testing/fixtures";
import { ruleSets } from "../rules/rule-set";
import { replayShots } from "../rules/shot";
import { south } from "../testing/fixtures";
import { adviceFor, lessonOf } from "./advice";
import { analyst } from "./analyst";
import { keyShotsOf } from "./key-shots";
import { reviewGame } from "./review";

// The first player hits the carrier at F4 and F5, tries beside it, and then wanders off. The second hits at J1, and leaves it.
const cells = ["F4", "I10", "F5", "J9", "G5", "J10", "A10", "J1", "J10", "E6"];
const game = { rules: "classic", winner: 1, shots: replayShots(ruleSets.classic, [south, south], cells) };
const review = await reviewGame(ruleSets.classic, game.shots, analyst);

test("a poor shot teaches the lesson of its kind, and a good one none", () => {
  expect([0, 4, 5, 6, 7].map((index) => lessonOf(game, review, index)?.evidence)).toEqual([
    undefined,
    "took a less likely cell while a ship was damaged",
    "went where no ship could be",
    "left a damaged ship alone",
    "searched where few ships would fit",
  ]);
});

test("the advice is the lesson that cost a player most", () => {
  expect(adviceFor(game, review, 0)).toMatchObject({ shots: 2, evidence: "left a damaged ship alone" });
  expect(adviceFor(game, { ...review, shots: review.shots.slice(0, 1) }, 0)).toBeNull();
});

test("the walk shows a shot of the kind that the advice is about", () => {
  const { example, tip } = adviceFor(game, review, 0);
  const noneCostliest = { ...review, players: review.players.map((player) => ({ ...player, costliest: [] })) };
  expect(lessonOf(game, review, example).tip).toBe(tip);
  expect(keyShotsOf(game, noneCostliest, { names: ["Ada", "Bo"], you: 0 })).toEqual([
    { index: example, title: "A shot to learn from", note: tip },
  ]);
});

test("the key shots are at most four, in order, and most are the reader's own", () => {
  const keyShots = keyShotsOf(game, review, { names: ["Ada", "Bo"], you: 0 });
  expect(keyShots.map(({ index }) => index)).toEqual([4, 6, 8, 9]);
  expect(keyShots.map(({ title }) => title)).toEqual(
    expect.arrayContaining(["Your costliest shot", "Their costliest shot"]),
  );
});

test("a poor shot beside hits that cannot be one ship teaches that ships touch", () => {
  const fleet = ships("carrier A1-E1, battleship A3-D3, cruiser H5-H7, submarine I5-I7, destroyer A10-B10");
  const shots = reportShots(fleet, ["H5", "I5", "G5", "J5", "H4"]).map((shot) => ({ seat: 0, ...shot }));
  const judged = shots.map((shot) => ({ ...shot, grade: "mistake", solverCell: "H6" }));
  expect(lessonOf({ rules: "classic", shots }, { shots: judged }, 4).evidence).toContain("two ships touched");
});
