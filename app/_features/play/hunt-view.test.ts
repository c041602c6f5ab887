import { expect, test } from "vitest";
import { hunt, startHunts } from "@/engine/rules/hunts";
import { unwrap } from "@/engine/rules/result";
import { presets } from "@/engine/rules/rule-set";
import { viewMatch } from "@/engine/rules/view";
import { cellsOfFleet, north, salts, south, waterOf } from "@/engine/testing/fixtures";
import { advanceFeed, isBehind, startFeed } from "./feed";
import { asLiveView } from "./hunt-view";

/** Seat 1's view, after seat 0 has sunk its fleet without a miss and seat 1 has fired this many misses. */
function viewAfter(misses) {
  const fleets = [north, south].map((fleet, seat) => ({ fleet, salt: salts[seat] }));
  let match = startHunts(presets.classic, fleets, 1000);
  for (const [seat, cells] of [cellsOfFleet(south), waterOf(north).slice(0, misses)].entries()) {
    for (const [index, cell] of cells.entries()) match = unwrap(hunt(match, { seat, cell, index }));
  }
  return { ...viewMatch(match, 1), version: 1, now: new Date(0).toISOString() };
}

test("a player's own shots show at once, and the opponent's as they fall", () => {
  const seatsOf = (fallen) => asLiveView(viewAfter(2), fallen).shots.map(({ seat }) => seat);
  expect([0, 1, 2, 3].map(seatsOf)).toEqual([
    [1, 1],
    [0, 1, 1],
    [0, 1, 0, 1],
    [0, 1, 0, 1, 0],
  ]);
  expect(asLiveView(viewAfter(2), 0).turn).toBe(1);
});

test("the result and the enemy's fleet wait for the last shot to fall", () => {
  const lost = viewAfter(16);
  expect(asLiveView(lost, 16)).toMatchObject({
    phase: "battle",
    outcome: null,
    turn: null,
    players: [{ fleet: null }, {}],
  });
  expect(asLiveView(lost, 17)).toBe(lost);
});

test("an answered shot joins the hunt once, and an older view does not take it back", () => {
  const answer = { type: "hunted", index: 2, shot: viewAfter(3).hunt[2], at: 0 };
  const feed = [answer, answer, { type: "view", view: viewAfter(2), at: 0 }].reduce(
    advanceFeed,
    startFeed(viewAfter(2)),
  );
  expect([feed.view.hunt, isBehind(feed)]).toEqual([viewAfter(3).hunt, false]);
});
