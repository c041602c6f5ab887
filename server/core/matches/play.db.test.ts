import { expect, test } from "vitest";
import { matches, seats } from "@/db/schema/matches";
import { commitmentOf } from "@/engine/rules/seal";
import { north, south } from "@/engine/testing/fixtures";
import { newWorld, playShots, reasonOf, sweep } from "@/server/testing/world";
import { lagAllowanceMs } from "./change-match";

const endings = {
  sinking: (_, match) => playShots(match, sweep),
  resignation: (_, { id, players }) => players[1].api.match.resign({ id }),
  async timeout(world, match) {
    await playShots(match, ["C1"]);
    await world.pass(80_000 + lagAllowanceMs);
  },
};

test.each(Object.keys(endings))("after %s, any process shows everyone both fleets with their owners", async (by) => {
  const world = await newWorld();
  const match = await world.newBattle();
  await endings[by](world, match);

  const restarted = await world.newProcess();
  for (const api of [...match.players.map((player) => player.on(restarted)), world.visitor]) {
    const { outcome, players, clock } = await api.match.get({ id: match.id });
    expect({ outcome, clock }).toEqual({ outcome: { winner: 0, by }, clock: null });
    expect(players).toMatchObject([
      {
        name: match.players[0].username,
        fleet: north,
        commitment: commitmentOf(north, players[0].salt),
        rating: { after: 1551 },
      },
      {
        name: match.players[1].username,
        fleet: south,
        commitment: commitmentOf(south, players[1].salt),
        rating: { after: 1449 },
      },
    ]);
  }
  for (const { api } of match.players) expect(await api.lobby.status()).toEqual({ state: "idle" });
});

test("refusals come in their order, and change nothing", async () => {
  const world = await newWorld();
  const match = await world.newBattle();
  await playShots(match, ["A1", "J1"]);
  const { id, players } = match;
  const stranger = await world.newPlayer();
  const before = await world.db.select().from(matches);

  const attempts = [
    ["signed_out", world.visitor, { id, cell: 7 }],
    ["bad_input", stranger.api, { id: "none", cell: "?", index: 2 }],
    ["not_found", stranger.api, { id: "a\0b", cell: "K1", index: 2 }],
    ["not_a_player", stranger.api, { id, cell: "K1", index: 2 }],
    ["off_board", players[1].api, { id, cell: "K1", index: 9 }],
    ["stale", players[1].api, { id, cell: "B2", index: 2 ** 40 }],
    ["not_your_turn", players[1].api, { id, cell: "J1", index: 2 }],
    ["already_fired", players[0].api, { id, cell: "A1", index: 2 }],
  ];
  for (const [reason, api, input] of attempts) expect(await reasonOf(api.match.fire(input))).toBe(reason);
  expect(await world.db.select().from(matches)).toEqual(before);
});

test("a shot sent again is answered with that shot and the current version", async () => {
  const world = await newWorld();
  const { id, players } = await world.newBattle();
  const first = await players[0].api.match.fire({ id, cell: "A1", index: 0 });
  const { version } = await players[1].api.match.resign({ id });
  expect(await players[0].api.match.fire({ id, cell: "a 1", index: 0 })).toEqual({ shot: first.shot, version });
});

test("the same fleet is sealed differently each time", async () => {
  const world = await newWorld();
  const { id } = await world.newBattle(undefined, undefined, [north, north]);
  const { players } = await world.visitor.match.get({ id });
  expect(players[0].commitment).not.toBe(players[1].commitment);
});

test("leaving while placing aborts the match, and rates nobody", async () => {
  const world = await newWorld();
  const { id, players } = await world.newMatch();
  expect(await players[1].api.match.resign({ id })).toMatchObject({ phase: "aborted", abortedBy: 1, outcome: null });
  expect((await world.visitor.player.get({ username: players[1].username })).ratings).toEqual({});
});

test("a process that missed a shot neither refuses the next nor writes over it", async () => {
  const world = await newWorld();
  const { id, players } = await world.newBattle();
  const other = await world.newProcess({ isDeaf: true });
  await players[0].on(other).match.fire({ id, cell: "A1", index: 0 });
  expect(await reasonOf(players[0].api.match.fire({ id, cell: "B1", index: 0 }))).toBe("stale");
  await players[1].api.match.fire({ id, cell: "C1", index: 1 });
  await players[0].on(other).match.fire({ id, cell: "D1", index: 2 });
  expect((await world.visitor.match.get({ id })).shots.map(({ cell }) => cell)).toEqual(["A1", "C1", "D1"]);
});

test("the database itself refuses states that cannot be", async () => {
  const world = await newWorld();
  const { players } = await world.newBattle();
  const violated = (write) =>
    write.then(
      () => "nothing",
      ({ cause }) => cause.constraint_name ?? cause.constraint,
    );
  const change = (values) => violated(world.db.update(matches).set(values));
  expect(await change({ fleet0: null, salt0: null })).toBe("matches_battle_needs_fleets");
  expect(await change({ dueAt: null })).toBe("matches_live_until_ended");
  expect(await change({ phase: "finished", dueAt: null, endedAt: 0 })).toBe("matches_finished_has_winner");
  expect(await violated(world.db.update(seats).set({ userId: players[0].id }))).toBe("seats_one_live_match");
  expect(await violated(world.db.update(seats).set({ userId: null }))).toBe("seats_one_holder");
});
