import { expect, test } from "vitest";
import { battle, cellsOfFleet, north, ships, south, waterOf } from "../testing/fixtures";
import { standardControl } from "./clock";
import { fire, fireSalvo, moveAt } from "./fire";
import { matchDeadline, salvoSizeOf } from "./match";
import { unwrap } from "./result";
import { presets, rulesNamed } from "./rule-set";
import { replayShots } from "./shot";
import { movesOf } from "./turns";

const send = (match, cells, now = 0) => fireSalvo(match, { seat: match.turn, cells, index: match.shots.length }, now);
const after = (match, ...salvos) => salvos.reduce((state, cells) => unwrap(send(state, cells)), match);
const start = battle({ rules: presets.salvo });

test("a salvo has a shot for each of the shooter's ships afloat, and a shot's time for each", () => {
  const { shotMs, reserveMs } = standardControl;
  expect([salvoSizeOf(start), matchDeadline(start)]).toEqual([5, 5 * shotMs + reserveMs]);
  const next = unwrap(send(start, ["A1", "B1", "J10", "J9", "J8"], 5 * shotMs + 1000));
  expect([next.turn, salvoSizeOf(next), next.clock.reserveMs[0]]).toEqual([1, 4, reserveMs - 1000]);
  expect(next.shots.map(({ result }) => result)).toEqual(["hit", "sunk", "miss", "miss", "miss"]);
});

test("a wrong salvo, or a shot alone, is refused, and so is a salvo under other rules", () => {
  const four = ["A1", "A2", "A3", "A4"];
  const second = after(start, [...four, "A5"], waterOf(north).slice(0, 5));
  expect([
    send(start, four).reason,
    send(start, [...four, "a1"]).reason,
    send(start, [...four, "K1"]).reason,
    send(second, ["B2", "B3", "B4", "B5", "A1"]).reason,
    fire(start, { seat: 0, cell: "A1", index: 0 }, 0).reason,
    send(battle(), ["A1"]).reason,
  ]).toEqual(["bad_input", "bad_input", "off_board", "already_fired", "bad_input", "bad_input"]);
});

test("shots after the last sinking are dropped, and every salvo can be sent again", () => {
  const queues = [[...cellsOfFleet(south), ...waterOf(south)], waterOf(north)];
  const sent = [];
  let match = start;
  while (match.phase === "battle") {
    sent.push({ seat: match.turn, index: match.shots.length, cells: queues[match.turn].splice(0, salvoSizeOf(match)) });
    match = after(match, sent.at(-1).cells);
  }
  expect([match.outcome.winner, moveAt(match, sent.at(-1).index).length]).toEqual([0, 2]);
  for (const command of sent) expect(fireSalvo(match, command, 0).value).toBe(match);
  expect(fireSalvo(match, { ...sent[0], index: 1, cells: sent[0].cells.slice(1) }, 0).ok).toBe(false);
  const replayed = replayShots(
    presets.salvo,
    [north, south],
    match.shots.map(({ cell }) => cell),
  );
  expect(replayed).toEqual(match.shots);
  expect(movesOf(presets.salvo, replayed).map(({ length }) => length)).toEqual([5, 4, 5, 3, 5, 1, 2]);
});

test("a salvo has no more shots than there are cells left", () => {
  const rules = rulesNamed("5:1,1:salvo");
  const fleet = ships("boat D5-D5, boat E5-E5");
  let match = battle({ rules, fleets: [fleet, fleet] });
  const cells = [1, 2, 3, 4, 5].flatMap((row) => [..."ABCDE"].map((column) => column + row));
  for (let fired = 0; fired < 22; fired += 2) match = after(match, ...[0, 1].map(() => cells.slice(fired, fired + 2)));
  match = after(match, ["C5", "D5"], ["C5"]);
  expect([match.turn, salvoSizeOf(match)]).toEqual([0, 1]);
});
