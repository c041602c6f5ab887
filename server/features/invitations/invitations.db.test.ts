import { beforeEach, expect, test } from "vitest";
import { north, south } from "@/engine/testing/fixtures";
import { comeOnline } from "@/server/core/users/presence";
import { adoptGuest } from "@/server/features/accounts/adopt-guest";
import { pairPlayers } from "@/server/features/lobby/pair-players";
import { casual, classic, listenTo, newWorld, reasonOf } from "@/server/testing/world";

const friendly = { rules: "classic", ranked: false };
let [world, host, friend] = [null, null, null];

beforeEach(async () => {
  world = await newWorld();
  [host, friend] = [await world.newPlayer(), await world.newPlayer()];
});

async function playAndResign(id, players, loser) {
  for (const [index, player] of players.entries()) await player.api.match.place({ id, fleet: [north, south][index] });
  return loser.api.match.resign({ id });
}

test("a link shows its offer to anyone, and starts a match on its terms only when accepted", async () => {
  const { id } = await host.api.invitation.create({ rules: "russian", ranked: true, clock: "relaxed" });
  expect(await world.visitor.invitation.get({ id })).toMatchObject({
    from: host.username,
    state: "open",
    role: "invitee",
  });
  await friend.api.lobby.join(classic);

  const { matchId } = await friend.api.invitation.accept({ id });
  expect(await host.api.match.get({ id: matchId })).toMatchObject({ ladder: "russian", control: { shotMs: 120_000 } });
  expect(await friend.api.lobby.status()).toEqual({ state: "playing", matchId });
  expect(await friend.api.invitation.accept({ id })).toEqual({ matchId });
  expect(await reasonOf((await world.newPlayer()).api.invitation.accept({ id }))).toBe("expired");
});

test("links use the address on the local network when there is one", async () => {
  world.runtime.config.lanUrl = new URL("http://192.168.1.20:3000");
  const { id, url } = await host.api.invitation.create(friendly);
  expect(url).toBe(`http://192.168.1.20:3000/invite/${id}`);
});

test("a guest can make and accept unranked links, and nothing else", async () => {
  const guest = await world.newGuest();
  const ranked = await host.api.invitation.create({ ...friendly, ranked: true });
  expect(await reasonOf(guest.api.invitation.accept(ranked))).toBe("forbidden");
  expect(await reasonOf(guest.api.invitation.create({ ...friendly, ranked: true }))).toBe("forbidden");
  expect(await reasonOf(guest.api.invitation.create({ ...friendly, to: host.username }))).toBe("forbidden");
  const link = await guest.api.invitation.create(friendly);
  expect(await reasonOf((await world.newGuest()).api.invitation.accept(link))).toBe("accepted");
});

test("a guest's link is theirs still after they sign in", async () => {
  const guest = await world.newGuest();
  const link = await guest.api.invitation.create(friendly);
  await adoptGuest(world.runtime, { guestId: guest.id, memberId: host.id });
  expect(await host.api.invitation.get(link)).toMatchObject({ role: "inviter", from: host.username });
});

test("an invitation by name reaches that player, and nobody else can take it", async () => {
  const next = await listenTo(friend.api.invitation.watch());
  expect(await next()).toEqual([]);
  const offer = await host.api.invitation.create({ ...friendly, to: friend.username.toUpperCase() });
  expect(await next()).toMatchObject([{ id: offer.id, role: "invitee", state: "open" }]);

  const stranger = await world.newPlayer();
  for (const verb of ["accept", "decline", "withdraw"])
    expect(await reasonOf(stranger.api.invitation[verb](offer))).toBe("forbidden");
  expect(await reasonOf(host.api.invitation.accept(offer))).toBe("forbidden");
  await friend.api.invitation.decline(offer);
  expect(await next()).toMatchObject([{ state: "declined" }]);
});

test("one that is withdrawn, replaced or an hour old cannot be accepted", async () => {
  const named = { ...friendly, to: friend.username };
  const [withdrawn, replaced, old] = [
    await host.api.invitation.create(friendly),
    await host.api.invitation.create(named),
    await host.api.invitation.create(named),
  ];
  await host.api.invitation.withdraw(withdrawn);
  for (const offer of [withdrawn, replaced])
    expect(await reasonOf(friend.api.invitation.accept(offer))).toBe("expired");
  await world.pass(60 * 60_000);
  expect(await reasonOf(friend.api.invitation.accept(old))).toBe("expired");
  expect((await friend.api.invitation.decline(old)).state).toBe("expired");
});

test("a busy player is named, and the link works once they are free", async () => {
  const link = await host.api.invitation.create(friendly);
  const { id } = await world.newMatch([host, await world.newPlayer()]);
  await expect(friend.api.invitation.accept(link)).rejects.toThrow(`${host.username} is in a match`);
  expect(await reasonOf(friend.api.invitation.create({ ...friendly, to: host.username }))).toBe("already_playing");
  await host.api.match.resign({ id });
  expect(await reasonOf(friend.api.invitation.accept(link))).toBe("accepted");
});

test("rematches swap the seats and keep the score, also when both ask at once", async () => {
  let view = await world.beat(host, friend);
  for (const score of [
    [0, 1],
    [1, 1],
  ]) {
    const offers = await Promise.all(
      [host, friend].map((player) => player.api.invitation.rematch({ matchId: view.id })),
    );
    const [{ matchId }, ...others] = offers.filter(({ state }) => state === "accepted");
    expect(others.every((other) => other.matchId === matchId)).toBe(true);
    const next = await friend.api.match.get({ id: matchId });
    expect(next).toMatchObject({ you: 1 - view.you, ranked: true });
    expect([next.score[next.you], next.score[1 - next.you]]).toEqual(score);
    await playAndResign(matchId, [host, friend], host);
    view = await friend.api.match.get({ id: matchId });
  }
});

test("a rematch is for the players of a finished match", async () => {
  const { id } = await world.newBattle([host, friend]);
  expect(await reasonOf(host.api.invitation.rematch({ matchId: id }))).toBe("wrong_phase");
  await host.api.match.resign({ id });
  expect(await reasonOf((await world.newPlayer()).api.invitation.rematch({ matchId: id }))).toBe("not_a_player");
});

test("playing the computer again swaps the seats and keeps the score", async () => {
  const { id } = await world.newComputerBattle(host);
  await host.api.match.resign({ id });
  expect(await reasonOf(host.api.lobby.playComputer({ ...casual, level: "bosun", rematchOf: id }))).toBe("bad_input");
  const { matchId } = await host.api.lobby.playComputer({ ...casual, rematchOf: id });
  expect(await host.api.match.get({ id: matchId })).toMatchObject({ you: 1, score: [1, 0] });
});

test("a block stops pairing and invitations both ways, until it is lifted", async () => {
  const named = await friend.api.invitation.create({ ...friendly, to: host.username });
  const link = await host.api.invitation.create(friendly);
  await host.api.player.block({ username: friend.username });
  expect(await host.api.player.blocked()).toEqual([friend.username]);
  expect((await friend.api.invitation.get(named)).state).toBe("declined");
  expect(await reasonOf(friend.api.invitation.create({ ...friendly, to: host.username }))).toBe("forbidden");
  expect(await reasonOf(friend.api.invitation.accept(link))).toBe("forbidden");

  for (const player of [friend, host]) await player.api.lobby.join(classic);
  await pairPlayers(world.runtime);
  expect((await host.api.lobby.status()).state).toBe("searching");
  await host.api.player.unblock({ username: friend.username });
  await pairPlayers(world.runtime);
  expect((await host.api.lobby.status()).state).toBe("playing");
});

test("the lobby lists a battle with no more than both players know", async () => {
  const { id, players } = await world.newBattle([host, friend]);
  await players[0].api.match.fire({ id, cell: "A1", index: 0 });
  const { live } = await players[0].api.lobby.overview();
  expect(live).toMatchObject([
    {
      id,
      shots: [{ cell: "A1" }],
      players: [
        { fleet: null, salt: null },
        { fleet: null, salt: null },
      ],
    },
  ]);
});

test("declining an open link leaves it open for the others", async () => {
  const world = await newWorld();
  const [host, friend] = [await world.newPlayer(), await world.newPlayer()];
  const link = await host.api.invitation.create({ rules: "classic", ranked: false });
  expect((await world.visitor.invitation.decline(link)).state).toBe("open");
  expect(await reasonOf(friend.api.invitation.accept(link))).toBe("accepted");
});

test("an offer of a rematch outlasts a reload, and ends when its maker leaves", async () => {
  const world = await newWorld();
  const [maker, other] = [await world.newPlayer(), await world.newPlayer()];
  const { id: matchId } = await world.beat(maker, other);
  const offer = await maker.api.invitation.rematch({ matchId });
  const link = await maker.api.invitation.create({ rules: "classic", ranked: false });
  const states = async () => [
    (await other.api.invitation.get(offer)).state,
    (await other.api.invitation.get(link)).state,
  ];
  (await comeOnline(world.runtime, maker.id))();
  const closeTab = await comeOnline(world.runtime, maker.id);
  await world.pass(2000);
  expect(await states()).toEqual(["open", "open"]);
  closeTab();
  await world.pass(2000);
  expect(await states()).toEqual(["withdrawn", "open"]);
});

test("an open invitation shows however many newer ones there are, and the export has them all", async () => {
  const world = await newWorld();
  const host = await world.newPlayer();
  const terms = { rules: "classic", ranked: false };
  const oldest = await host.api.invitation.create(terms);
  for (let count = 0; count < 35; count += 1) {
    await world.pass(1);
    await host.api.invitation.withdraw(await host.api.invitation.create(terms));
  }
  expect(await (await listenTo(host.api.invitation.watch()))()).toContainEqual(
    expect.objectContaining({ id: oldest.id }),
  );
  await world.pass(2 * 60 * 60_000);
  expect((await host.api.account.export()).invitations).toHaveLength(36);
});
