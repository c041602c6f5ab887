import { isNotNull } from "drizzle-orm";
import { expect, test, vi } from "vitest";
import { seats } from "@/db/schema/matches";
import { allCells } from "@/engine/rules/cell";
import { adoptGuest } from "@/server/features/accounts/adopt-guest";
import { casual, newWorld, reasonOf } from "@/server/testing/world";
import { takeDueTurns } from "./take-turn";

test("of several processes that find a turn due, one thinks", async () => {
  const world = await newWorld();
  const processes = [world.runtime, await world.newProcess(), await world.newProcess()];
  const spies = processes.map(({ workers }) => vi.spyOn(workers, "run"));
  const guest = await world.newGuest();
  const { id } = await world.newComputerBattle(guest);
  for (let turn = 0; turn < 10; turn += 1) {
    await guest.api.match.fire({ id, cell: allCells[turn], index: 2 * turn });
    world.goDownFor(world.runtime.config.botPauseMs);
    await Promise.all(processes.map(takeDueTurns));
  }
  expect(spies.flatMap((spy) => spy.mock.calls).filter(([{ name }]) => name === "computerMove")).toHaveLength(10);
  expect((await guest.api.match.get({ id })).shots).toHaveLength(20);
});

test("tabs that start matches at once leave one of each kind", async () => {
  const world = await newWorld();
  const player = await world.newPlayer();
  const tabs = [player.api, player.on(await world.newProcess()), player.api];
  const start = (ranked) => Promise.all(tabs.map((tab) => reasonOf(tab.lobby.playComputer({ ...casual, ranked }))));
  const [unranked, ranked] = await Promise.all([start(false), start(true)]);
  for (const answers of [unranked, ranked])
    expect(answers.sort()).toEqual(["accepted", "already_playing", "already_playing"]);
  expect(await world.db.$count(seats, isNotNull(seats.live))).toBe(2);
});

test("signing in while both the guest and the account are playing keeps the match", async () => {
  const world = await newWorld();
  const other = await world.newProcess();
  for (let round = 0; round < 10; round += 1) {
    const [guest, member] = [await world.newGuest(), await world.newPlayer()];
    const { id } = await world.newComputerBattle(guest);
    await Promise.all([
      adoptGuest(other, { guestId: guest.id, memberId: member.id }),
      reasonOf(guest.api.match.resign({ id })),
      reasonOf(member.api.lobby.playComputer(casual)),
    ]);
    expect((await member.api.match.get({ id })).you).toBe(0);
  }
});
