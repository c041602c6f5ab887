import { expect, test } from "vitest";
import { comeOnline } from "@/server/core/users/presence";
import { newMember, password } from "@/server/testing/sign-in";
import { newWorld, reasonOf } from "@/server/testing/world";
import { clearOldFleets } from "./close-fleet";
import { dayMs, leave, newAnytime, take, toldTo } from "./testing/anytime-match";

async function opponentIn(player, { matchId: id }) {
  const { players, you } = await player.api.match.get({ id });
  return players[1 - you].name;
}

test("the pool gives the closest rating, then the oldest, and nobody blocked, being played or long away", async () => {
  const world = await newWorld();
  const [away, back] = [await world.newPlayer({ rating: 1600 }), await world.newPlayer({ rating: 1900 })];
  for (const owner of [away, back]) await leave(owner);
  await world.pass(8 * dayMs);
  (await comeOnline(world.runtime, back.id))();

  const owners = [];
  for (const rating of [1600, 1600, 1600, 1700, 1500, 1640]) {
    owners.push(await world.newPlayer({ rating }));
    await leave(owners.at(-1));
    await world.pass(1);
  }
  const [taker, blocker, busy, older, newer, closest] = owners;
  await blocker.api.player.block(taker);
  await newAnytime(world, [busy, taker]);
  expect((await taker.api.anytime.list()).pool).toEqual({ classic: 4, streak: 0, russian: 0 });
  for (const { username } of [closest, older, newer, back])
    expect(await opponentIn(taker, await take(taker))).toBe(username);
  expect(await reasonOf(take(taker))).toBe("not_found");
});

test("a fleet in the pool cannot be found or taken by its id, and only its owner is shown any fleet", async () => {
  const world = await newWorld();
  const [owner, other] = [await world.newPlayer(), await world.newPlayer()];
  const [pooled, linked] = [await leave(owner), await leave(owner, { for: "link" })];
  expect([await reasonOf(take(other, { id: pooled })), await reasonOf(other.api.anytime.get({ id: pooled }))]).toEqual([
    "not_found",
    "not_found",
  ]);
  const shown = await Promise.all([owner.api, other.api, world.visitor].map((api) => api.anytime.get({ id: linked })));
  expect(shown.map(({ fleet }) => fleet?.length)).toEqual([5, undefined, undefined]);
});

test("an offer leaves the inbox when it is withdrawn or blocked, and its owner hears when it is declined", async () => {
  const world = await newWorld();
  const [owner, friend] = [await world.newPlayer(), await world.newPlayer()];
  const offer = async () => ({ id: await leave(owner, { for: "player", to: friend.username }) });
  const withdrawn = await offer();
  expect(await toldTo(friend)).toEqual(["Player1 has a fleet waiting for you."]);
  await owner.api.anytime.withdraw(withdrawn);
  await friend.api.anytime.decline(await offer());
  const blocked = await offer();
  await friend.api.player.block(owner);
  expect([await toldTo(friend), await toldTo(owner)]).toEqual([[], ["Player2 has declined your fleet."]]);
  expect([await reasonOf(take(friend, withdrawn)), await reasonOf(take(friend, blocked))]).toEqual([
    "expired",
    "expired",
  ]);
});

test("a guest can put out a fleet behind a link or for a rematch, and not for a player by name", async () => {
  const world = await newWorld();
  const [guest, member] = [await world.newGuest(), await world.newPlayer()];
  expect(await reasonOf(leave(guest, { for: "player", to: member.username }))).toBe("forbidden");
  const { matchId: id } = await take(member, { id: await leave(guest, { for: "link" }) });
  await guest.api.match.hunt({ id, cell: "A1", index: 0 });
  await guest.api.match.resign({ id });
  expect(await reasonOf(leave(guest, { for: "player", rematchOf: id }))).toBe("accepted");
});

test("a fleet lapses after 14 days, and taking one twice gives one match", async () => {
  const world = await newWorld();
  const [owner, taker] = [await world.newPlayer(), await world.newPlayer()];
  const [taken, lapsed] = [{ id: await leave(owner, { for: "link" }) }, { id: await leave(owner, { for: "link" }) }];
  await world.pass(14 * dayMs - 1);
  expect(await take(taker, taken)).toEqual(await take(taker, taken));
  await world.pass(1);
  await expect(take(taker, lapsed)).rejects.toThrow("has lapsed");
});

test("a player with 20 matches running can take no fleet, and theirs wait", async () => {
  const world = await newWorld();
  const [full, rival, other] = [await world.newPlayer(), await world.newPlayer(), await world.newPlayer()];
  for (let running = 0; running < 20; running += 1) await newAnytime(world, [rival, full]);
  await leave(full);
  await leave(other);
  const linked = { id: await leave(full, { for: "link" }) };
  const reasons = [await reasonOf(take(full)), await reasonOf(take(other, linked)), await reasonOf(take(other))];
  expect(reasons).toEqual(["too_many", "too_many", "not_found"]);
});

test("deleting an account withdraws its fleets, ends its matches, and takes its name out of inboxes", async () => {
  const world = await newWorld();
  const [leaver, rival] = [await newMember(world, "Leaver"), await world.newPlayer()];
  const match = await newAnytime(world, [leaver, rival]);
  await match.hunt(0, ["A1"]);
  await leave(leaver);
  expect((await leaver.api.account.export()).waitingFleets).toHaveLength(2);
  await leaver.api.account.delete({ password });
  expect(await rival.api.anytime.list()).toMatchObject({ matches: [], pool: { classic: 0 } });
  expect(await toldTo(rival)).toEqual(["You beat a deleted player (+51)."]);
});

test("two who have used up their ranked matches are not paired by the pool, and a link says so first", async () => {
  const world = await newWorld();
  const [owner, rival, other] = [await world.newPlayer(), await world.newPlayer(), await world.newPlayer()];
  for (let played = 0; played < 10; played += 1) await world.beat(owner, rival);
  await leave(owner);
  const id = await leave(owner, { for: "link", ranked: true });
  const offeredTo = async ({ api }) => [
    (await api.anytime.list()).pool.classic,
    (await api.anytime.get({ id })).capped,
  ];
  expect([await offeredTo(rival), await offeredTo(other)]).toEqual([
    [0, true],
    [1, false],
  ]);
  expect(await reasonOf(take(rival))).toBe("not_found");
  world.goDownFor(dayMs + 1);
  expect(await offeredTo(rival)).toEqual([1, false]);
});

test("whatever would refuse a fleet can be asked before it is placed", async () => {
  const world = await newWorld();
  const [owner, other] = [await world.newPlayer(), await world.newPlayer()];
  const { checkLeave, list } = owner.api.anytime;
  const pool = { rules: "classic", for: "pool" };
  expect(await reasonOf(other.api.anytime.checkTake(pool))).toBe("not_found");
  for (const _ of [1, 2, 3]) {
    expect([await reasonOf(checkLeave(pool)), (await list()).poolHasRoom]).toEqual(["accepted", true]);
    await leave(owner);
  }
  expect([await reasonOf(checkLeave(pool)), (await list()).poolHasRoom]).toEqual(["too_many", false]);
  expect(await reasonOf(checkLeave({ ...pool, for: "player", to: "Nobody" }))).toBe("not_found");
  expect(await reasonOf(other.api.anytime.checkTake(pool))).toBe("accepted");

  const id = await leave(owner, { for: "link" });
  await other.api.player.block({ username: owner.username });
  await expect(other.api.anytime.checkTake({ id })).rejects.toThrow(/blocked/);
  expect((await list()).matches).toEqual([]);
});

test.each([
  ["declined", (_, other, id) => other.api.anytime.decline({ id })],
  ["taken on", (_, other, id) => take(other, { id })],
  [
    "left to lapse",
    (world) => {
      world.goDownFor(14 * dayMs);
      return clearOldFleets(world.runtime);
    },
  ],
])("an offer that has been read leaves the inbox too, once it is %s", async (_, act) => {
  const world = await newWorld();
  const [owner, other] = [await world.newPlayer(), await world.newPlayer()];
  const id = await leave(owner, { for: "player", to: other.username });
  await other.api.inbox.markRead({ ids: (await other.api.inbox.list()).map((notice) => notice.id) });
  await act(world, other, id);
  expect(await toldTo(other)).toEqual([]);
});
