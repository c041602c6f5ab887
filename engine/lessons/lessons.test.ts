import { describe, expect, test } from "vitest";
import { sinkFleet } from "../computer/self-play";
import { shooters } from "../computer/shoot";
import { trialOf } from "../computer/trial";
import { seededRandom } from "../random";
import { findingsOf } from "../review/findings";
import { openCells } from "../rules/open-cells";
import { openHits, shipsAfloat } from "../rules/position";
import { randomFleet } from "../rules/random-fleet";
import { isPossible } from "../solver/possible";
import { mean } from "../statistics";
import { finishingCells, placesLeft, positionOf, press, startAttempt, waysOver } from "./attempt";
import { exercises, lessonRules, weakFleet } from "./exercises";
import { pupilShot } from "./pupil";

const all = Object.entries(exercises).flatMap(([name, list]) =>
  list.map((exercise, index) => [`${name} ${index + 1}`, exercise]),
);
const withGoal = (goal) => all.filter(([, exercise]) => exercise.goal === goal);
const pressAll = (exercise, cells) =>
  cells.reduce((attempt, cell) => press(exercise, attempt, cell), startAttempt(exercise));

test.each(all)("%s is a position from a real game", (_, exercise) => {
  expect(isPossible(positionOf(exercise))).toBe(true);
  if (exercise.goal !== "sink")
    expect([shipsAfloat(positionOf(exercise)).length, openHits(positionOf(exercise))]).toEqual([1, []]);
});

describe.each(withGoal("sink"))("%s", (_, exercise) => {
  test("ends however the lesson is followed, and fires no shot that strays", () => {
    const random = seededRandom(1);
    for (let run = 0; run < 20; run += 1) {
      let attempt = pressAll(exercise, ["J10"]);
      expect(attempt).toMatchObject({ shots: exercise.shots, last: { remark: { kind: "strayed" } } });
      while (attempt.state === "playing") {
        const cells = finishingCells(positionOf(attempt), openHits(positionOf(attempt)));
        const next = press(exercise, attempt, cells[Math.floor(random() * cells.length)]);
        expect(next.shots).toHaveLength(attempt.shots.length + 1);
        attempt = next;
      }
      expect([attempt.state, openHits(positionOf(attempt))]).toEqual(["solved", []]);
    }
  });
});

test("two hits in a row must be followed on", () => {
  expect(pressAll(exercises.finish[1], ["F5"]).last.remark.kind).toBe("leftLine");
});

describe.each(withGoal("corner"))("%s", (_, exercise) => {
  const canCover = (places, shots) =>
    places.length === 0 ||
    (shots > 0 &&
      places[0].some((cell) =>
        canCover(
          places.filter((place) => !place.includes(cell)),
          shots - 1,
        ),
      ));

  test("is solved by its answer in any order, and by nothing shorter", () => {
    for (const cells of [exercise.answer, exercise.answer.toReversed()])
      expect(pressAll(exercise, cells).state).toBe("solved");
    expect(canCover(placesLeft(positionOf(exercise)), exercise.answer.length - 1)).toBe(false);
  });

  test("is failed by firing at cell after cell", () => {
    expect(pressAll(exercise, openCells(positionOf(exercise))).state).toBe("failed");
  });
});

test("counting is solved at the cells with most ways alone", () => {
  const solving = exercises.count.map((exercise) =>
    openCells(positionOf(exercise)).filter((cell) => pressAll(exercise, [cell]).state === "solved"),
  );
  expect(solving).toEqual([["E5"], ["F4"], ["J5", "J6"]]);
  expect(waysOver(placesLeft(positionOf(exercises.count[1])), "F4")).toBe(5);
});

test("the lesson on hiding starts from a fleet that is soon sunk, for reasons that it names", () => {
  const findings = findingsOf(lessonRules, weakFleet, [...trialOf(lessonRules, weakFleet)]);
  expect(findings).toMatchObject({ standing: "easier", pattern: "alongRim" });
  expect(findings.shots).toBeLessThan(35);
  expect(findings.together.hunts).toBeGreaterThanOrEqual(8);
});

test("a player who uses only what the lessons teach needs fewer shots than the Bosun", () => {
  const meanShots = (shooter) => {
    const [forFleets, forShots] = [seededRandom(1), seededRandom(2)];
    return mean(
      Array.from(
        { length: 20 },
        () => sinkFleet(lessonRules, shooter, randomFleet(lessonRules, forFleets), forShots).length,
      ),
    );
  };
  const pupil = (position, random) => pupilShot(Object.keys(exercises), position, random);
  expect(meanShots(pupil)).toBeLessThan(meanShots(shooters.bosun) - 8);
});
