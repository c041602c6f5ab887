import { expect, test } from "vitest";
import { north, south } from "@/engine/testing/fixtures";
import { newStaff } from "@/server/testing/staff";
import { listenTo, newWorld, reasonOf } from "@/server/testing/world";

test("a phrase reaches the opponent and no spectator, leaves the match as it is, and the next must wait", async () => {
  const world = await newWorld();
  const { id, players } = await world.newBattle();
  const [opponent, spectator] = [
    await listenTo(players[1].api.match.watch({ id })),
    await listenTo(world.visitor.match.watch({ id })),
  ];
  const { view } = await opponent();
  await spectator();
  await players[0].api.match.say({ id, phrase: "goodLuck" });
  expect(await opponent()).toEqual({ type: "chat", seat: 0, phrase: "goodLuck" });
  expect(await reasonOf(players[0].api.match.say({ id, phrase: "hello" }))).toBe("rate_limited");
  await players[0].api.match.fire({ id, cell: "A1", index: 0 });
  expect(await spectator()).toMatchObject({ type: "shot", version: view.version + 1 });
});

test("chat stops at a block, at the site's switch, and a while after the match", async () => {
  const world = await newWorld();
  world.runtime.config.limitsApply = false;
  const { admin } = (await newStaff(world, "Head", "admin")).api;
  const [one, other] = [await world.newPlayer(), await world.newPlayer()];
  const { id } = await world.beat(one, other);
  const both = () => Promise.all([one, other].map(({ api }) => reasonOf(api.match.say({ id, phrase: "goodGame" }))));
  expect(await both()).toEqual(["accepted", "accepted"]);
  await one.api.player.block({ username: other.username });
  expect(await both()).toEqual(["forbidden", "forbidden"]);
  await one.api.player.unblock({ username: other.username });
  await admin.settings({ chat: false });
  expect(await both()).toEqual(["forbidden", "forbidden"]);
  await admin.settings({ chat: true });
  await world.pass(11 * 60_000);
  expect(await both()).toEqual(["wrong_phase", "wrong_phase"]);
});

test("after an anytime match, the latest phrase waits in the opponent's inbox", async () => {
  const world = await newWorld();
  const [one, other] = [await world.newPlayer(), await world.newPlayer()];
  const fleet = await one.api.anytime.leave({ rules: "classic", fleet: north, for: "link" });
  const { matchId: id } = await other.api.anytime.take({ id: fleet.id, fleet: south });
  for (const { api } of [one, other]) await api.match.hunt({ id, cell: "A1", index: 0 });
  await other.api.match.resign({ id });
  await world.pass(2 * 86_400_000);

  await one.api.match.say({ id, phrase: "goodGame" });
  expect((await other.api.inbox.list())[0]).toMatchObject({
    text: `${one.username}, after your match: “Good game”`,
    path: `/match/${id}`,
  });
});
