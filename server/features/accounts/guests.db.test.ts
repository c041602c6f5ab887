import { eq } from "drizzle-orm";
import { expect, test } from "vitest";
import { users } from "@/db/schema/users";
import { north } from "@/engine/testing/fixtures";
import { findMember } from "@/server/core/users/find-member";
import { viewerOfCookie } from "@/server/core/users/session";
import { cookieOf, signIn } from "@/server/testing/sign-in";
import { casual, classic, listenTo, newWorld, reasonOf } from "@/server/testing/world";
import { adoptGuest } from "./adopt-guest";
import { eraseOldGuests } from "./clear-guests";

async function guestAndMember() {
  const world = await newWorld();
  const [guest, member] = [await world.newGuest(), await world.newPlayer()];
  return { world, guest, member, adopt: () => adoptGuest(world.runtime, { guestId: guest.id, memberId: member.id }) };
}

/** Unranked, between people, and with a clock. The host fires first. */
async function friendlyMatch({ db }, [host, friend]) {
  await db.update(users).set({ firedSecond: 1 }).where(eq(users.id, host.id));
  const link = await host.api.invitation.create({ rules: "classic", ranked: false });
  return (await friend.api.invitation.accept(link)).matchId;
}

test("the guest provider makes a guest only for someone who has no session", async () => {
  const { world, guest, member } = await guestAndMember();
  const fresh = await cookieOf(world, await signIn(world, "guest", {}));
  expect(await viewerOfCookie(world.runtime, fresh)).toMatchObject({ kind: "guest", username: null });
  for (const user of [guest, member]) {
    expect(await signIn(world, "guest", {}, { cookie: await cookieOf(world, { ...user, sessionId: "kept" }) })).toEqual(
      {
        id: user.id,
        sessionVersion: 0,
        sessionId: "kept",
      },
    );
  }
  expect(await reasonOf(guest.api.lobby.join(classic))).toBe("forbidden");
});

test("only the right password hands a guest's matches over, and that ends the guest's session", async () => {
  const { world, guest } = await guestAndMember();
  const { id } = await guest.api.match.resign(await world.newComputerBattle(guest));
  const account = { username: "Ingrid", password: "seven quiet harbours" };
  await guest.api.account.register(account);
  const cookie = await cookieOf(world, guest);
  const owner = world.callerFor(await findMember(world.db, "Ingrid"));
  const kept = async () => (await owner.replay.list({ player: "Ingrid" })).rows;

  await signIn(world, "credentials", { ...account, password: "wrong" }, { cookie: cookie });
  expect(await kept()).toEqual([]);
  await signIn(world, "credentials", account, { cookie: cookie });
  expect(await kept()).toMatchObject([{ id, players: [{ name: "Ingrid" }, { kind: "computer" }] }]);
  expect(await viewerOfCookie(world.runtime, cookie)).toBeNull();
});

test("a live match changes hands for its watchers, and for a process that remembers the guest", async () => {
  const { world, guest, member, adopt } = await guestAndMember();
  const { id } = await world.newComputerBattle(guest);
  const deaf = await world.newProcess({ isDeaf: true });
  await guest.on(deaf).match.get({ id });
  const next = await listenTo(guest.api.match.watch({ id }));
  await next();

  await adopt();
  expect((await next()).view).toMatchObject({ you: null, players: [{ name: member.username, fleet: null }, {}] });
  const shot = { id, cell: "A1", index: 0 };
  expect(await reasonOf(guest.on(deaf).match.fire(shot))).toBe("not_a_player");
  expect(await reasonOf(member.on(deaf).match.fire(shot))).toBe("accepted");
});

test("a battle is never resigned by signing in", async () => {
  const { world, guest, member, adopt } = await guestAndMember();
  const [own, untouched] = [await world.newComputerBattle(member), await world.newComputerBattle(guest)];
  await member.api.match.fire({ id: own.id, cell: "A1", index: 0 });
  await adopt();
  expect((await member.api.lobby.resumable()).id).toBe(own.id);

  const carried = [untouched.id];
  for (const later of [await world.newGuest(), await world.newGuest()]) {
    const { id } = await world.newComputerBattle(later);
    await later.api.match.fire({ id, cell: "A1", index: 0 });
    await adoptGuest(world.runtime, { guestId: later.id, memberId: member.id });
    carried.push(id);
  }
  for (const id of [own.id, ...carried])
    expect(await member.api.match.get({ id })).toMatchObject({ phase: "battle", you: 0 });
  expect(carried).toContain((await (await listenTo(member.api.account.watch()))()).carriedMatchId);
});

test("of two clockless matches that are still being placed, the guest's goes on", async () => {
  const { guest, member, adopt } = await guestAndMember();
  const [older, newer] = [await member.api.lobby.playComputer(casual), await guest.api.lobby.playComputer(casual)];
  await adopt();
  expect((await member.api.lobby.resumable()).id).toBe(newer.matchId);
  expect((await member.api.match.get({ id: older.matchId })).phase).toBe("aborted");
});

test("of two matches with a clock, the member's goes on", async () => {
  const { world, guest, member, adopt } = await guestAndMember();
  const ranked = await world.newComputerBattle(member, { ranked: true });
  const id = await friendlyMatch(world, [guest, await world.newPlayer()]);
  await adopt();
  expect(await member.api.lobby.status()).toEqual({ state: "playing", matchId: ranked.id });
  expect(await member.api.match.get({ id })).toMatchObject({ phase: "aborted", you: 0 });
});

test("a guest's match with a clock ends the member's search", async () => {
  const { world, guest, member, adopt } = await guestAndMember();
  await member.api.lobby.join(classic);
  const matchId = await friendlyMatch(world, [guest, await world.newPlayer()]);
  await adopt();
  expect(await member.api.lobby.status()).toEqual({ state: "playing", matchId });
});

test("a match against the account itself is called off, and its seat stays the guest's", async () => {
  const { world, guest, member, adopt } = await guestAndMember();
  const id = await friendlyMatch(world, [guest, member]);
  for (const { api } of [guest, member]) await api.match.place({ id, fleet: north });
  await adopt();
  const view = await member.api.match.get({ id });
  expect([view.phase, view.players[view.you].kind, view.players[1 - view.you].kind]).toEqual([
    "aborted",
    "member",
    "guest",
  ]);
});

test("a guest who played and has been away for a year goes as a deleted account does", async () => {
  const world = await newWorld();
  const [gone, back] = [await world.newGuest(), await world.newGuest()];
  const play = async (guest) => guest.api.match.resign({ id: (await world.newComputerBattle(guest)).id });
  await gone.api.account.setNickname({ nickname: "Olga" });
  const [first] = [await play(gone), await play(back)];
  await world.pass(364 * 24 * 60 * 60_000);
  const second = await play(back);
  const nameIn = async ({ id, you }) => (await world.visitor.match.get({ id })).players[you].name;
  await eraseOldGuests(world.runtime);
  expect(await nameIn(first)).toBe("Olga (guest)");
  await world.pass(2 * 24 * 60 * 60_000);
  await eraseOldGuests(world.runtime);
  expect([await nameIn(first), await nameIn(second)]).toEqual(["Deleted player", "Guest"]);
});
