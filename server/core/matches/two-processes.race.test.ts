import { expect, test } from "vitest";
import { connectPostgres } from "@/db/postgres";
import { searches } from "@/db/schema/lobby";
import { matches, seats } from "@/db/schema/matches";
import { ratingHistory, ratings } from "@/db/schema/ratings";
import { migrationsFolder, newPostgresDatabase } from "@/db/testing/test-database";
import { north, south, waterOf } from "@/engine/testing/fixtures";
import { pairPlayers } from "@/server/features/lobby/pair-players";
import { classic, listenTo, newWorld, reasonOf } from "@/server/testing/world";
import { lagAllowanceMs } from "./change-match";
import { endOverdueMatches } from "./end-overdue";

async function twoProcesses() {
  const world = await newWorld();
  return { world, processes: [world.runtime, await world.newProcess()] };
}

test("fleets sent at the same moment are both accepted, and the battle starts once", async () => {
  const { world, processes } = await twoProcesses();
  for (let round = 0; round < 10; round += 1) {
    const { id, players } = await world.newMatch();
    await Promise.all(
      [north, south].map((fleet, seat) => players[seat].on(processes[seat]).match.place({ id, fleet })),
    );
    expect(await world.visitor.match.get({ id })).toMatchObject({ phase: "battle", version: 3 });
  }
});

test("of two shots from two tabs, one is recorded", async () => {
  const { world, processes } = await twoProcesses();
  const { id, players } = await world.newBattle();
  for (let index = 0; index < 20; index += 1) {
    const cells = waterOf([north, south].flat()).slice(2 * index);
    const tabs = processes.map((process, tab) =>
      players[index % 2].on(process).match.fire({ id, cell: cells[tab], index }),
    );
    expect((await Promise.all(tabs.map(reasonOf))).sort()).toEqual(["accepted", "stale"]);
  }
  expect((await world.visitor.match.get({ id })).shots).toHaveLength(20);
});

test("a resignation that races a timeout ends the match once, with one rating change", async () => {
  const { world, processes } = await twoProcesses();
  const rounds = 10;
  for (let round = 0; round < rounds; round += 1) {
    const { id, players } = await world.newBattle();
    await world.pass(79_999 + lagAllowanceMs);
    const ahead = { ...processes[1], now: () => world.runtime.now() + 1 };
    await Promise.all([
      reasonOf(players[1].api.match.resign({ id })),
      endOverdueMatches(ahead),
      endOverdueMatches(ahead),
    ]);
    const { outcome, players: seated } = await world.visitor.match.get({ id });
    expect([
      { winner: 0, by: "resignation" },
      { winner: 1, by: "timeout" },
    ]).toContainEqual(outcome);
    expect(seated[outcome.winner].rating.after).toBe(1551);
  }
  expect(await world.db.$count(ratingHistory)).toBe(2 * rounds);
  expect((await world.db.select().from(ratings)).map(({ games }) => games)).toEqual(Array(2 * rounds).fill(1));
});

test("players who join on two processes while both pair get one match each, and no search is left", async () => {
  const { world, processes } = await twoProcesses();
  const players = await Promise.all(Array.from({ length: 12 }, () => world.newPlayer()));
  async function joinAndPair(player, process) {
    await reasonOf(player.on(process).lobby.join(classic));
    await pairPlayers(process);
  }
  await Promise.all(players.flatMap((player) => processes.map((process) => joinAndPair(player, process))));
  await pairPlayers(world.runtime);

  const seated = await world.db.select().from(seats);
  expect(seated.map(({ userId }) => userId).sort()).toEqual(players.map(({ id }) => id).sort());
  expect([await world.db.$count(matches), await world.db.$count(searches)]).toEqual([6, 0]);
});

test("a name registered twice at once is given out once", async () => {
  const { world } = await twoProcesses();
  const attempts = ["Ingrid", "INGRID"].map((username) =>
    world.visitor.account.register({ username, password: "12345678" }),
  );
  expect((await Promise.all(attempts.map(reasonOf))).sort()).toEqual(["accepted", "username_taken"]);
});

test("a shot reaches a watcher on another process", async () => {
  const { world, processes } = await twoProcesses();
  const { id, players } = await world.newBattle();
  const next = await listenTo(players[1].on(processes[1]).match.watch({ id }));
  await next();
  await players[0].api.match.fire({ id, cell: "A1", index: 0 });
  expect(await next()).toMatchObject({ type: "shot", shot: { cell: "A1", result: "hit" } });
});

test("processes that start together on an empty database migrate it once", async () => {
  const url = await newPostgresDatabase();
  const connections = await Promise.all([1, 2, 3].map(() => connectPostgres(url, migrationsFolder)));
  expect(await connections[0].db.$count(matches)).toBe(0);
  await Promise.all(connections.map((connection) => connection.close()));
});
