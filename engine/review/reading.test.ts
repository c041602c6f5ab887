import { expect, test } from "vitest";
import { playBattle } from "../computer/self-play";
import { shooters } from "../computer/shoot";
import { traitsOn } from "../habits/traits";
import { pick, seededRandom } from "../random";
import { drawFleet, randomFleet } from "../rules/random-fleet";
import { presets } from "../rules/rule-set";
import { quickAnalyst, rimReader } from "../testing/reviews";
import { adviceFor } from "./advice";
import { reviewGame } from "./review";
import { storyOf } from "./story";

const traits = traitsOn(10);
const rules = presets.classic;
const alongRim = (_, random) =>
  drawFleet(rules, random, (berths) =>
    pick(
      berths.filter(({ placement }) => traits.alongRim(placement)),
      random,
    ),
  );

function match(seed, shooter, hidBefore, hidesNow) {
  const random = seededRandom(seed);
  const shown = Array.from({ length: 10 }, () => hidBefore(rules, random));
  const fleets = [randomFleet(rules, random), hidesNow(rules, random)];
  const shots = playBattle(rules, [shooter, shooters.captain], fleets, random);
  const game = { rules: rules.name, fleets, shots, unlanded: [], winner: shots.at(-1).seat, by: "sinking" };
  return { game, review: (past = { shown }) => reviewGame(game, quickAnalyst, [null, past]), shown };
}

test.each([1, 2, 3])("firing along the rim at a known rim hider is reading, and is not scolded (%i)", async (seed) => {
  const { game, review } = match(seed, rimReader, alongRim, alongRim);
  const [read, blind] = [await review(), await review(null)];
  expect([read.verdict, blind.verdict]).toEqual(["reading", "luck"]);
  expect(read.hiding[1].habits[0]).toMatchObject({ kind: "alongRim", count: 10, of: 10, isKept: true });

  const ledger = ({ players }) => players.map(({ par, aim, luck, left }) => [par, aim, luck, left]);
  expect(ledger(read)).toEqual(ledger(blind));
  expect(read.players[0].reading).toBeLessThanOrEqual(read.players[0].luck + 1e-9);
  const { lead } = storyOf(read.players, game);
  expect(lead.aim + lead.reading + lead.luck).toBe(lead.shots);

  expect(["rim", "searching"]).not.toContain(adviceFor(read.shots, 0)?.lesson.kind);
  const { costliest, luckiest } = read.players[0];
  for (const index of [...costliest, luckiest]) expect(read.shots[index]?.habitChance).toBeUndefined();
});

test.each([
  ["a habit that had not shown before", rimReader, randomFleet, alongRim],
  ["a habit that was given up", rimReader, alongRim, randomFleet],
  ["a habit that the shots did not follow", shooters.captain, alongRim, alongRim],
])("%s gives no reading", async (_, shooter, before, now) => {
  const { players, shots } = await match(4, shooter, before, now).review();
  expect(players.map(({ reading }) => reading)).toEqual([0, 0]);
  expect(shots.filter((shot) => "habitChance" in shot)).toEqual([]);
});

test("Nemesis reads by what it remembered, and the review names only what anyone could see", async () => {
  const { review, shown } = match(1, rimReader, alongRim, alongRim);
  const read = await review({ shown: [], remembered: shown });
  expect([read.verdict, read.hiding[1]]).toEqual(["reading", { matches: 0, habits: [] }]);
});
