import { expect, test } from "vitest";
import { bookmarks } from "@/db/schema/replays";
import { dayMs } from "@/server/runtime/calendar";
import { newMember, password } from "@/server/testing/sign-in";
import { newWorld, reasonOf } from "@/server/testing/world";

const idsOf = async (api, filters) => (await api.replay.list(filters)).rows.map(({ id }) => id);

test("matches are found by opponent, by the site's own dates, and oldest first, page by page", async () => {
  const world = await newWorld();
  world.runtime.config.timeZone = "America/New_York";
  const [me, rival, other] = await Promise.all([1, 2, 3].map(() => world.newPlayer()));
  const ids = [];
  for (const opponent of [rival, other, rival]) {
    ids.push((await world.beat(me, opponent)).id);
    await world.pass(dayMs);
  }
  const player = me.username;
  expect(await idsOf(world.visitor, { player, opponent: rival.username, order: "oldest" })).toEqual([ids[0], ids[2]]);
  for (const whose of [{}, { player }]) {
    // The first ended just after midnight in UTC, which is the evening before in New York.
    expect(await idsOf(world.visitor, { ...whose, from: "2029-12-31", to: "2030-01-01" })).toEqual([ids[1], ids[0]]);
    expect(await idsOf(world.visitor, { ...whose, from: "2030-01-02", order: "rating" })).toEqual([ids[2]]);
    const { nextCursor: cursor } = await world.visitor.replay.list({ ...whose, order: "oldest", limit: 1 });
    expect(await idsOf(world.visitor, { ...whose, order: "oldest", cursor })).toEqual(ids.slice(1));
  }
});

test.each([
  [{ from: "31/12/2029" }, /Give a date such as 2027-01-31/],
  [{ from: "2030-01-02", to: "2030-01-01" }, /first date is after the last/],
  [{ opponent: "Player1" }, /Name the player as well/],
  [{ player: "Player1", opponent: "Nobody" }, /that opponent’s name/],
  [{ bookmarked: true }, /Sign in/],
])("%j is refused with the cause", async (filters, cause) => {
  const world = await newWorld();
  await world.newPlayer();
  await expect(world.visitor.replay.list(filters)).rejects.toThrow(cause);
});

test("bookmarks are one member's, keep an unlisted match that they had the link to, and go with the account", async () => {
  const world = await newWorld();
  const [reader, one, other] = [await newMember(world, "Reader"), await world.newPlayer(), await world.newPlayer()];
  await world.beat(one, other);
  const { id } = await world.newBattle([one, other]);
  await world.unlist(id);
  expect(await reasonOf(reader.api.replay.bookmark({ id, on: true }))).toBe("wrong_phase");
  await world.pass(1000);
  await one.api.match.resign({ id });
  for (const _ of [1, 2]) await reader.api.replay.bookmark({ id, on: true });

  expect(await idsOf(reader.api, { bookmarked: true })).toEqual([id]);
  expect(await idsOf(reader.api, { bookmarked: true, player: one.username, result: "won" })).toEqual([]);
  expect(await idsOf(one.api, { bookmarked: true })).toEqual([]);
  expect(await reader.api.account.export()).toMatchObject({ bookmarks: [id] });
  const { history } = await reader.api.player.career({ username: one.username });
  expect(history.classic.map(({ matchId }) => matchId === null)).toEqual([false, true]);
  await reader.api.account.delete({ password });
  expect(await world.db.$count(bookmarks)).toBe(0);
});
