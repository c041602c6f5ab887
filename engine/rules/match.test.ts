import { describe, expect, test } from "vitest";
import {
  afterShots,
  battle,
  cellsOfFleet,
  forAllRuleSets,
  north,
  placing,
  salts,
  shuffled,
  south,
} from "../testing/fixtures";
import { allCells } from "./cell";
import { fire } from "./fire";
import { expire, matchDeadline, placeFleet, resign } from "./match";
import { randomFleet } from "./random-fleet";
import { presets } from "./rule-set";
import { replayShots, shotsBy } from "./shot";

describe("placing", () => {
  const place = (match, seat, fleet) => placeFleet(match, { seat, fleet, salt: salts[seat] }, 5000);
  const half = place(placing(), 1, south).value;

  test("the battle starts with the second fleet, and seat 0 fires first", () => {
    expect(half.phase).toBe("placing");
    expect(place(half, 0, north).value).toMatchObject({ phase: "battle", turn: 0, clock: { startedAt: 5000 } });
  });

  test("the same fleet again changes nothing, and another is refused", () => {
    expect(place(half, 1, south.toReversed()).value).toBe(half);
    expect(place(half, 1, north).reason).toBe("already_placed");
  });

  test("resigning or running out of time aborts the match", () => {
    expect(resign(half, 0).value).toMatchObject({ phase: "aborted", abortedBy: 0 });
    expect(expire(half, 89_999)).toBe(half);
    expect(expire(half, 90_000)).toMatchObject({ phase: "aborted", abortedBy: null });
    expect(place(expire(half, 90_000), 0, north).reason).toBe("wrong_phase");
  });
});

describe("firing", () => {
  const match = afterShots(battle(), ["A1", "J1"]);

  test("a hit names no ship, and a sinking does", () => {
    expect(afterShots(match, ["B1"]).shots).toEqual([
      { seat: 0, cell: "A1", result: "hit" },
      { seat: 1, cell: "J1", result: "miss" },
      { seat: 0, cell: "B1", result: "sunk", sunk: { ship: "destroyer", from: "A1", to: "B1" } },
    ]);
  });

  test.each([
    ["off_board", { seat: 1, cell: "K1", index: 9 }],
    ["stale", { seat: 1, cell: "J1", index: 9 }],
    ["stale", { seat: 0, cell: "J1", index: 1 }],
    ["not_your_turn", { seat: 1, cell: "J1", index: 2 }],
    ["already_fired", { seat: 0, cell: "A1", index: 2 }],
  ])("%s for %j", (reason, command) => {
    expect(fire(match, command, 0).reason).toBe(reason);
  });

  test("a shot sent again changes nothing, also after the end", () => {
    const ended = resign(match, 1).value;
    for (const state of [match, ended]) expect(fire(state, { seat: 0, cell: " a1", index: 0 }, 0).value).toBe(state);
    expect(fire(ended, { seat: 0, cell: "C1", index: 2 }, 0).reason).toBe("wrong_phase");
  });

  test("where a hit earns a shot, only a miss passes the turn", () => {
    const { shots } = afterShots(battle({ rules: presets.streak }), ["A1", "B1", "C1", "A1", "J1", "D1"]);
    expect(shots.map(({ seat }) => seat)).toEqual([0, 0, 0, 1, 1, 0]);
  });

  test("any match ends when one fleet is all hit, and its cells replay to the same shots", () => {
    forAllRuleSets((rules, random) => {
      const fleets = [randomFleet(rules, random), randomFleet(rules, random)];
      const queues = [shuffled(allCells, random), shuffled(allCells, random)];
      let state = battle({ rules, fleets });
      while (state.phase === "battle") state = afterShots(state, [queues[state.turn].pop()]);

      const hitsBy = (seat) => shotsBy(seat, state.shots).filter(({ result }) => result !== "miss");
      const { winner } = state.outcome;
      expect(
        hitsBy(winner)
          .map(({ cell }) => cell)
          .sort(),
      ).toEqual(cellsOfFleet(fleets[1 - winner]).sort());
      expect(hitsBy(1 - winner).length).toBeLessThan(hitsBy(winner).length);
      expect(
        replayShots(
          rules,
          fleets,
          state.shots.map(({ cell }) => cell),
        ),
      ).toEqual(state.shots);
    });
  });
});

describe("the clock", () => {
  test("the reserve runs only after the shot's own time, and stays spent", () => {
    const quick = afterShots(battle(), ["C1"], 20_000);
    expect(quick.clock.reserveMs).toEqual([60_000, 60_000]);
    const slow = afterShots(afterShots(quick, ["J1"], 65_000), ["D1"], 66_000);
    expect(slow.clock.reserveMs).toEqual([60_000, 35_000]);
    expect(matchDeadline(slow)).toBe(66_000 + 20_000 + 35_000);
    expect(slow.thinkMs).toEqual([20_000, 45_000, 1000]);
  });

  test("an empty reserve loses", () => {
    expect(expire(battle(), 79_999).phase).toBe("battle");
    expect(expire(battle(), 80_000).outcome).toEqual({ winner: 1, by: "timeout" });
  });

  test("the computer never loses on time", () => {
    expect(expire(battle({ computerSeat: 0 }), 1e9).phase).toBe("battle");
  });

  test("a match with no clock ends after a day untouched", () => {
    const clockless = battle({ control: null });
    expect([86_399_999, 86_400_000].map((now) => expire(clockless, now).phase)).toEqual(["battle", "finished"]);
  });
});
