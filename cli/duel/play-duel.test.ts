import pLimit from "p-limit";
import { expect, test } from "vitest";
import { rankedRules } from "@/engine/ladder";
import { seededRandom } from "@/engine/random";
import { parseRecord } from "@/engine/record/parse-game";
import { allCells } from "@/engine/rules/cell";
import { randomFleet } from "@/engine/rules/random-fleet";
import { unwrap } from "@/engine/rules/result";
import { presets, rulesNamed } from "@/engine/rules/rule-set";
import { levelEntrant, programEntrant } from "./entrants";
import huntAsLevel from "./level-hunt";
import { playDuel } from "./play-duel";
import { recordsOf } from "./records";
import { resultsOf, resultsTable } from "./results";

const fault = { ok: false, cause: "It crashed.", asked: "", errors: "" };

/** Fires row by row. `failsAt` is given the number of each hunt, and of each shot in it. */
function rowByRow({ failsAt = () => false, place = () => ({ ok: true, value: null }) } = {}) {
  const program = {
    hunts: 0,
    place: async () => place(),
    async shoot({ shots }) {
      if (shots.length === 0) program.hunts += 1;
      return failsAt(program.hunts, shots.length) ? fault : { ok: true, value: allCells[shots.length] };
    },
  };
  return program;
}

async function duelOf(players, games, rules = presets.classic) {
  const random = seededRandom(1);
  const told = [];
  const arena = { rules, onCore: pLimit(2), onHunt() {}, tell: (text) => told.push(text) };
  const entrants = players.map((player, index) =>
    typeof player === "string"
      ? levelEntrant(arena, { name: player, level: player, random: seededRandom(index) }, async (hunt) =>
          huntAsLevel(hunt),
        )
      : programEntrant(arena, { name: `bot "${index}"`, program: player }),
  );
  const duel = await playDuel(
    entrants,
    Array.from({ length: games }, () => randomFleet(rules, random)),
    () => {},
  );
  return { duel, told, ...resultsOf(duel) };
}

test("with random fleets each entrant hunts each fleet once, and equals share their matches", async () => {
  const programs = [rowByRow(), rowByRow(), rowByRow()];
  const results = await duelOf([...programs, "captain"], 20);
  expect(programs.map(({ hunts }) => hunts)).toEqual([20, 20, 20]);
  expect(results.pairs[0].wins).toEqual([10, 10]);
  const table = resultsTable(results);
  expect(table).toMatch(/^1 {3}captain/m);
  expect(table.match(/.* cannot be told apart/g)).toEqual([
    'bot "0" and bot "1" cannot be told apart',
    'bot "1" and bot "2" cannot be told apart',
  ]);
});

test("one fault costs one hunt, and five in a row cost all the rest, unplayed", async () => {
  const once = rowByRow({ failsAt: (hunt, shot) => hunt === 3 && shot === 5 });
  const [always, noFleet] = [rowByRow({ failsAt: () => true }), rowByRow({ place: () => fault })];
  const { scores, pairs, told } = await duelOf([once, rowByRow(), always, noFleet], 10);
  expect(scores.map(({ faults }) => faults)).toEqual([1, 0, 5, 5]);
  expect([scores[0].shots[2], always.hunts, new Set(scores[2].shots)]).toEqual([100, 5, new Set([100])]);
  expect(pairs.map(({ wins }) => wins.join("-"))).toEqual(["5-5", "10-0", "10-0", "10-0", "10-0", "0-0"]);
  expect(told.filter((text) => text.includes("loses the rest"))).toHaveLength(2);
});

test.each(rankedRules)("under %s rules, each record replays to the result that was counted", async (name) => {
  const rules = rulesNamed(name);
  const random = seededRandom(2);
  const shaky = rowByRow({
    failsAt: (hunt, shot) => hunt % 2 === 0 && shot === 30,
    place: () => ({ ok: true, value: randomFleet(rules, random) }),
  });
  const { duel } = await duelOf(["bosun", "deckhand", shaky], 8, rules);
  const games = [...recordsOf(rules, duel)].map((record) => unwrap(parseRecord(record)));
  const winners = duel.pairs.flatMap(duel.matchesOf).map(({ sides, winner }) => sides.indexOf(winner));
  expect(games.map(({ winner }) => winner)).toEqual(winners);
  expect(new Set(games.map(({ by }) => by))).toEqual(new Set(["sinking", "resignation"]));
  expect(games.at(-1).names).toContain("bot '2'");
});
