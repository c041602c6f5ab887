import fc from "fast-check";
import { expect, test } from "vitest";
import { playBattle, sinkFleet } from "@/engine/computer/self-play";
import { shooters } from "@/engine/computer/shoot";
import { rankedRules } from "@/engine/ladder";
import { isSureHit } from "../ledger/hunt";
import { pick, seededRandom } from "../random";
import { hunt, startHunts, unlandedShots } from "../rules/hunts";
import { randomFleet } from "../rules/random-fleet";
import { unwrap } from "../rules/result";
import { rulesNamed } from "../rules/rule-set";
import { solverShot } from "../solver/solver-shot";
import { sum } from "../statistics";
import { salts } from "../testing/fixtures";
import { quickAnalyst } from "../testing/reviews";
import { reviewGame } from "./review";
import { shownLedger, storyOf, verdictOf } from "./story";
import { turningPointOf } from "./turning-point";

const sunk = { winner: 0, by: "sinking" };
const ledger = (shots, left, aim) => ({ shots, left, aim, par: 43.9, reading: 0, luck: 43.9 + aim - shots - left });

/** Checks a property of the reviews of seeded games between these shooters, under every rule set. */
function forAllGames(among, numRuns, property) {
  const check = async (rules, seed) => {
    const random = seededRandom(seed);
    const fleets = [0, 1].map(() => randomFleet(rules, random));
    const shots = playBattle(rules, [pick(among, random), pick(among, random)], fleets, random);
    const game = { rules: rules.name, shots, unlanded: [], winner: shots.at(-1).seat, by: "sinking" };
    const review = await reviewGame(game, quickAnalyst);
    property({ game, review, winner: review.players[game.winner], loser: review.players[1 - game.winner] });
  };
  return fc.assert(fc.asyncProperty(fc.constantFrom(...rankedRules.map(rulesNamed)), fc.integer(), check), {
    seed: 1,
    numRuns,
    endOnFailure: true,
  });
}

test("every hunt adds up, no loser is both better and luckier, and what was sure turns no game", () =>
  forAllGames([shooters.bosun, shooters.captain, shooters.admiral], 18, ({ game, review, winner, loser }) => {
    for (const [seat, { shots, left, par, aim, luck }] of review.players.entries()) {
      const own = review.shots.filter((shot) => shot.seat === seat);
      expect(shots + left).toBeCloseTo(par + aim - luck, 9);
      expect([sum(own.map((shot) => shot.aimCost)), sum(own.map((shot) => shot.luck))]).toEqual([
        expect.closeTo(aim, 9),
        expect.closeTo(luck, 6),
      ]);
    }
    expect(winner.left).toBe(0);
    expect(loser.aim < winner.aim && loser.luck > winner.luck).toBe(false);
    expect(review.winChances.at(-1)).toBe(1 - game.winner);
    for (const [index, shot] of review.shots.entries())
      if (isSureHit(shot)) expect(Math.abs(review.winChances[index + 1] - review.winChances[index])).toBeLessThan(0.05);
    // The winner's last shot was their chance at the least, since a hit there won.
    const chanceBeforeLast = Math.abs(game.winner - review.winChances.at(-2));
    expect(chanceBeforeLast).toBeGreaterThan(review.shots.at(-1).chance - 0.05);
    const turn = turningPointOf(game, review);
    if (turn) expect(review.shots[turn.index].chance).toBeLessThan(0.995);
  }));

test("between two solvers the loser is never the luckier, and skill is never the verdict", () =>
  forAllGames([solverShot], 9, ({ review, winner, loser }) => {
    expect([winner.aim, loser.aim]).toEqual([0, 0]);
    expect(winner.luck).toBeGreaterThanOrEqual(loser.luck);
    expect(["luck", null]).toContain(review.verdict);
  }));

test("rounded figures add up, stay near the true ones, and give no loser both", () => {
  const amount = (max) => fc.double({ min: 0, max, noNaN: true });
  fc.assert(
    fc.property(
      fc.integer({ min: 17, max: 70 }),
      amount(20),
      amount(20),
      amount(30),
      (shots, aim, othersAim, margin) => {
        const players = [ledger(shots, 0, aim), ledger(shots - 1, 1 + margin, othersAim)];
        const { lead } = storyOf(players, sunk);
        expect(lead.aim + lead.luck).toBe(lead.shots);
        expect(
          Math.max(Math.abs(lead.aim - (othersAim - aim)), Math.abs(lead.luck - (players[0].luck - players[1].luck))),
        ).toBeLessThan(0.76);
        expect(Math.max(lead.aim, lead.luck)).toBeGreaterThanOrEqual(0);
        const verdict = verdictOf(players, 0);
        if (verdict === "skill" || verdict === "both") expect(lead.aim).toBeGreaterThan(0);
        if (verdict === "luck" || verdict === "both") expect(lead.luck).toBeGreaterThan(0);
        const shown = shownLedger(players[1]);
        expect(shown.par + shown.aim - shown.luck).toBeCloseTo(shown.total, 9);
      },
    ),
    { seed: 1, numRuns: 1000 },
  );
});

test.each([
  [ledger(40, 0, 2), ledger(39, 7, 4), "both"],
  [ledger(40, 0, 2), ledger(39, 7, 12), "skill"],
  [ledger(40, 0, 9), ledger(39, 7, 2), "luck"],
  [ledger(40, 0, 2), ledger(39, 21, 4), "luck"],
  [ledger(40, 0, 2), ledger(39, 1.8, 2.7), null],
  [ledger(40, 0, 2), ledger(39, 1, 9), null],
  [ledger(40, 0, 0.4), ledger(39, 2.5, 1.35), null],
])("a win by %j against %j is put down to %s", (winner, loser, verdict) => {
  expect(verdictOf([winner, loser], 0)).toBe(verdict);
});

test.each(rankedRules.map(rulesNamed))("two identical $name hunts in an anytime match are a tie", async (rules) => {
  const random = seededRandom(3);
  const fleet = randomFleet(rules, random);
  const cells = sinkFleet(rules, shooters.captain, fleet, random).map(({ cell }) => cell);
  const start = startHunts(
    rules,
    salts.map((salt) => ({ fleet, salt })),
    0,
  );
  const match = [1, 0].reduce(
    (before, seat) => cells.reduce((now, cell, index) => unwrap(hunt(now, { seat, cell, index })), before),
    start,
  );
  const review = await reviewGame(
    { rules: rules.name, shots: match.shots, unlanded: unlandedShots(match) },
    quickAnalyst,
  );
  expect(storyOf(review.players, match.outcome)).toEqual({
    kind: "tie",
    isExact: true,
    shots: cells.length,
    lead: { seat: 0, shots: 0, aim: 0, reading: 0, luck: 0 },
  });
  expect(turningPointOf({ rules: rules.name, shots: match.shots, ...match.outcome }, review)).toBeNull();
  expect([review.verdict, review.shots.length, review.winChances.length]).toEqual([
    null,
    2 * cells.length,
    2 * cells.length + 1,
  ]);
});

/** Each shot is `[result, chance, luck]`, and the seats take turns. */
function raceOf(winChances, ...judged) {
  const shots = judged.map(([result, chance, luck], index) => ({
    seat: index % 2,
    cell: `A${index + 1}`,
    result,
    chance,
    luck,
    aimCost: 0,
    grade: "best",
  }));
  return [
    { rules: "classic", shots, ...sunk },
    { shots, winChances, players: [ledger(40, 0, 0), ledger(39, 5, 0)] },
  ];
}

test("the turning point is the largest swing since the winner was last behind, and has a cause", () => {
  const shots = [
    ["hit", 0.2, 4],
    ["hit", 0.2, 4],
    ["hit", 0.5, 1],
    ["miss", 0.6, -1],
  ];
  expect(turningPointOf(...raceOf([0.5, 0.95, 0.4, 0.7, 0.8], ...shots))).toMatchObject({
    index: 2,
    before: 0.4,
    after: 0.7,
    cause: { kind: "hit" },
  });
  expect(turningPointOf(...raceOf([0.5, 0.95, 0.4, 0.5, 0.8], ...shots))).toMatchObject({
    index: 3,
    cause: { kind: "unlucky" },
  });
  expect(turningPointOf(...raceOf([0.48, 0.7], ["miss", 0.3, 2])).cause).toEqual({ kind: "ruledOut" });
});

test("a shot whose result was certain is no turning point, and nor is a swing that its shot does not explain", () => {
  expect(turningPointOf(...raceOf([0.46, 1], ["hit", 1, 2]))).toBeNull();
  expect(turningPointOf(...raceOf([0.5, 0.5, 1], ["miss", 0.2, 0], ["miss", 0, -1]))).toBeNull();
  expect(turningPointOf(...raceOf([0.48, 0.7], ["miss", 0.3, -0.7]))).toBeNull();
  expect(turningPointOf(...raceOf([0.5, 0.53], ["hit", 0.2, 3]))).toBeNull();
});
