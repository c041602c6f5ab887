import { expect, test } from "vitest";
import { matches } from "@/db/schema/matches";
import { pairPlayers } from "@/server/features/lobby/pair-players";
import { classic, newWorld, reasonOf } from "@/server/testing/world";

const friendly = { rules: "classic", ranked: false };

test("of five who accept one link through two processes, one gets the seat", async () => {
  const world = await newWorld();
  const processes = [world.runtime, await world.newProcess()];
  const link = await (await world.newPlayer()).api.invitation.create(friendly);
  const takers = await Promise.all(Array.from({ length: 5 }, () => world.newPlayer()));
  const reasons = await Promise.all(
    takers.map((taker, index) => reasonOf(taker.on(processes[index % 2]).invitation.accept(link))),
  );
  expect(reasons.sort()).toEqual(["accepted", "expired", "expired", "expired", "expired"]);
});

test("accepting while being paired gives one match", async () => {
  const world = await newWorld();
  const other = await world.newProcess();
  for (let round = 1; round <= 10; round += 1) {
    const [host, friend, rival] = [await world.newPlayer(), await world.newPlayer(), await world.newPlayer()];
    const link = await host.api.invitation.create(friendly);
    for (const player of [friend, rival]) await player.api.lobby.join(classic);
    await Promise.all([reasonOf(friend.api.invitation.accept(link)), pairPlayers(other)]);
    await rival.api.lobby.leave();
    expect(await world.db.$count(matches)).toBe(round);
  }
});
