import { expect, test, vi } from "vitest";
import { cellsOfFleet, north, south } from "@/engine/testing/fixtures";
import { loadMatch } from "@/server/core/matches/load-match";
import { pastOf } from "@/server/features/scouting/past-of-match";
import { newWorld, reasonOf } from "@/server/testing/world";

const nemesis = { level: "nemesis" };

async function playAndResign(world, player, request, fleet) {
  const { id } = await world.newComputerBattle(player, request, fleet);
  await world.pass(1000);
  await player.api.match.resign({ id });
  await world.pass(1000);
  return id;
}

/** The player fires once, and Nemesis answers. */
async function firstShotAt(world, player, fleet) {
  const { id } = await world.newComputerBattle(player, nemesis, fleet);
  await player.api.match.fire({ id, cell: "A1", index: 0 });
  await world.pass(5000);
  return { id, shot: (await player.api.match.get({ id })).shots[1] };
}

test("Nemesis is never ranked", async () => {
  const { api } = await (await newWorld()).newPlayer();
  expect(await reasonOf(api.lobby.playComputer({ ...nemesis, rules: "classic", ranked: true }))).toBe("bad_input");
});

test("it remembers a guest, and afterwards tells them alone what it knew", async () => {
  const world = await newWorld();
  const guest = await world.newGuest();
  const first = await playAndResign(world, guest, nemesis, north);
  for (let match = 0; match < 4; match += 1) await playAndResign(world, guest, {}, north);
  const { id, shot } = await firstShotAt(world, guest, north);
  expect(cellsOfFleet(north)).toContain(shot.cell);
  expect(await guest.api.lobby.whatNemesisKnew({ id })).toBeNull();

  await guest.api.match.resign({ id });
  expect(await guest.api.lobby.whatNemesisKnew({ id })).toMatchObject({
    matches: 5,
    habits: [{ text: "An earlier fleet is used again in 4 of the last 5 matches." }],
    hadSeenFleet: true,
  });
  expect(await guest.api.lobby.whatNemesisKnew({ id: first })).toMatchObject({ matches: 0, hadSeenFleet: false });
  for (const other of [world.visitor, (await world.newPlayer()).api])
    expect(await other.lobby.whatNemesisKnew({ id })).toBeNull();
});

test("it cannot see the fleet in hand, nor an unlisted match between people", async () => {
  const world = await newWorld();
  const run = vi.spyOn(world.runtime.workers, "run");
  const given = [];
  for (const fleet of [north, south]) {
    const player = await world.newPlayer();
    await playAndResign(world, player, nemesis, north);
    const secret = await world.newBattle([player, await world.newPlayer()], undefined, [fleet, fleet]);
    await world.unlist(secret.id);
    await player.api.match.resign({ id: secret.id });
    await world.pass(1000);

    run.mockClear();
    await firstShotAt(world, player, fleet);
    given.push(run.mock.calls.map(([{ name }, input]) => [name, input]));
  }
  expect(given[0].map(([name]) => name)).toEqual(["computerFleet", "learnHabits", "nemesisMove"]);
  expect(given[1]).toEqual(given[0]);
});

test("a review credits only Nemesis with a memory, and a listed match's takes nothing from an unlisted one", async () => {
  const world = await newWorld();
  const player = await world.newPlayer();
  await playAndResign(world, player, {}, south);
  const hidden = await world.newComputerBattle(player, {}, north);
  await world.unlist(hidden.id);
  await player.api.match.resign({ id: hidden.id });

  async function remembered(request, isUnlisted) {
    await world.pass(1000);
    const { id, you } = await world.newComputerBattle(player, request, south);
    if (isUnlisted) await world.unlist(id);
    await player.api.match.resign({ id });
    return (await pastOf(world.db, await loadMatch(world.runtime, id), you)).remembered.length;
  }
  expect([await remembered(nemesis), await remembered({ level: "admiral" }), await remembered(nemesis, true)]).toEqual([
    1, 0, 4,
  ]);
});
