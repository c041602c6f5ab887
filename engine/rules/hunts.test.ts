import { expect, test } from "vitest";
import {
  afterShots,
  battle,
  cellsOfFleet,
  forAllRuleSets,
  north,
  salts,
  shuffled,
  south,
  waterOf,
} from "@/engine/testing/fixtures";
import { allCells } from "./cell";
import { fire } from "./fire";
import { hunt, startHunts } from "./hunts";
import { callOff, expire, resign } from "./match";
import { randomFleet } from "./random-fleet";
import { unwrap } from "./result";
import { presets } from "./rule-set";
import { bySeat } from "./seat";
import { viewMatch } from "./view";

const dueAt = 1000;

function started(rules = presets.classic, fleets = [north, south]) {
  return startHunts(
    rules,
    bySeat((seat) => ({ fleet: fleets[seat], salt: salts[seat] })),
    dueAt,
  );
}

function hunted(match, seat, cells) {
  return cells.reduce((state, cell) => unwrap(hunt(state, { seat, cell, index: state.hunts[seat].length })), match);
}

/** Cells in a random order, up to the one that sinks the fleet. */
function planHunt(fleet, random) {
  const cells = shuffled(allCells, random);
  return cells.slice(0, 1 + Math.max(...cellsOfFleet(fleet).map((cell) => cells.indexOf(cell))));
}

test("any interleaving of two hunts gives the record of the same shots played live", () => {
  forAllRuleSets((rules, random) => {
    const fleets = bySeat(() => randomFleet(rules, random));
    const plans = bySeat((seat) => planHunt(fleets[1 - seat], random));

    let live = battle({ rules, fleets });
    const left = plans.map((plan) => [...plan]);
    while (live.phase === "battle") live = afterShots(live, [left[live.turn].shift()]);

    let match = started(rules, fleets);
    const eagerness = random();
    while (match.phase === "hunting") {
      const wanted = random() < eagerness ? 0 : 1;
      const seat = match.hunts[wanted].length < plans[wanted].length ? wanted : 1 - wanted;
      match = hunted(match, seat, [plans[seat][match.hunts[seat].length]]);
      expect(match.shots).toEqual(live.shots.slice(0, match.shots.length));
    }
    expect([match.shots, match.outcome]).toEqual([live.shots, live.outcome]);
  }, 30);
});

test("nothing lands until both have fired", () => {
  const alone = hunted(started(), 0, ["A1", "B1", "C5"]);
  expect(alone.shots).toEqual([]);
  expect(hunted(alone, 1, ["J1"]).shots.map(({ cell }) => cell)).toEqual(["A1", "J1", "B1"]);
});

test("a finished match tells how long each hunt was, and not where its last shots fell", () => {
  const slow = hunted(started(), 1, [...waterOf(north).slice(0, 30), ...cellsOfFleet(north)]);
  expect(viewMatch(slow, 0).players[1].hunted).toEqual({ progress: "finished", shots: null });
  const view = viewMatch(hunted(slow, 0, cellsOfFleet(south)), 0);
  expect([view.outcome.winner, view.shots.length, view.players[1].hunted.shots]).toEqual([0, 33, 47]);
});

test("refuses in the order of a live shot, and answers a resend also after the end", () => {
  const match = hunted(started(), 0, ["A1", "C5"]);
  const reasonOf = (state, cell, index) => hunt(state, { seat: 0, cell, index }).reason;
  expect([reasonOf(match, "K1", 0), reasonOf(match, "D5", 3), reasonOf(match, "a1", 2)]).toEqual([
    "off_board",
    "stale",
    "already_fired",
  ]);
  const ended = unwrap(resign(match, 0));
  expect(unwrap(hunt(ended, { seat: 0, cell: "c5", index: 1 }))).toBe(ended);
  const sunk = hunted(started(), 0, cellsOfFleet(south));
  expect([reasonOf(ended, "D5", 2), reasonOf(sunk, "D5", 17), reasonOf(battle(), "A1", 0)]).toEqual(
    Array(3).fill("wrong_phase"),
  );
  expect(fire(match, { seat: 0, cell: "D5", index: 0 }, 0).reason).toBe("wrong_phase");
});

test("whoever has not fired can call the match off, and whoever has can only lose it", () => {
  const match = hunted(started(), 0, ["A1"]);
  expect([unwrap(resign(match, 1)).phase, unwrap(callOff(match, 1)).phase]).toEqual(["aborted", "aborted"]);
  expect(unwrap(resign(match, 0)).outcome).toEqual({ winner: 1, by: "resignation" });
  expect(callOff(match, 0).reason).toBe("wrong_phase");
});

test("at the deadline the player whom the next shot waits for loses, unless one has never fired", () => {
  const alone = hunted(started(), 0, ["A1", "C5"]);
  expect(expire(alone, dueAt - 1)).toBe(alone);
  expect(expire(alone, dueAt).phase).toBe("aborted");
  expect(expire(hunted(alone, 1, ["J1"]), dueAt).outcome).toEqual({ winner: 0, by: "timeout" });
  expect(expire(hunted(alone, 1, ["J1", "J2"]), dueAt).outcome).toEqual({ winner: 1, by: "timeout" });
});
