import { expect, onTestFinished, test } from "vitest";
import { breakMatch } from "@/db/testing/refuse-match-writes";
import { fastControl } from "@/engine/rules/clock";
import { lagAllowanceMs } from "@/server/core/matches/change-match";
import { adoptGuest } from "@/server/features/accounts/adopt-guest";
import { moderate } from "@/server/features/moderation/command";
import { newMember, password } from "@/server/testing/sign-in";
import { newStaff } from "@/server/testing/staff";
import { newWorld, reasonOf } from "@/server/testing/world";
import { inRound, meetingsIn, newEvent, pairingOf, rowOf, startEvent } from "./testing/tournament";

const placingMs = fastControl.placeMs + lagAllowanceMs;

test("the fast clock is in force, and invitations offer it too", async () => {
  const world = await newWorld();
  const event = await startEvent(world, {}, 2);
  const [{ matchIds }] = await event.inPlay();
  expect((await world.visitor.match.get({ id: matchIds[0] })).control).toEqual({
    placeMs: 45_000,
    shotMs: 6000,
    reserveMs: 30_000,
  });
  const offer = await event.organiser.api.invitation.create({ rules: "classic", ranked: false, clock: "fast" });
  expect(offer.control).toEqual(fastControl);
});

test("whoever does not place, or leaves while placing, loses unrated, and is not paired until they join again", async () => {
  const world = await newWorld();
  const event = await startEvent(world, { ranked: true, rounds: 3 }, 8);
  const [played, half, empty, left] = await event.inPlay();
  const playerOf = (id) => event.players.find((player) => player.id === id);
  await event.play(played);
  await event.place(half, half.players[0]);
  await playerOf(left.players[0]).api.match.abort({ id: left.matchIds[0] });

  const first = await event.after(placingMs);
  expect(first.pairings.map(({ winner }) => winner)).toEqual([
    played.players[0],
    half.players[0],
    null,
    left.players[1],
  ]);
  const absent = [half.players[1], ...empty.players, left.players[0]];
  expect(
    first.standings
      .filter(({ active }) => !active)
      .map(({ playerId }) => playerId)
      .sort(),
  ).toEqual(absent.toSorted());
  expect((await world.visitor.player.get(playerOf(half.players[0]))).ratings).toEqual({});

  await event.join(playerOf(absent[0]));
  const paired = inRound(await event.after(20_000), 2).flatMap(({ players }) => players);
  expect(absent.filter((id) => paired.includes(id))).toEqual([absent[0]]);
});

test("in a knockout in which neither places, the better seed goes on", async () => {
  const world = await newWorld();
  const event = await startEvent(world, { format: "knockout", bestOf: 3 }, [
    await world.newPlayer(),
    await world.newPlayer({ rating: 1600 }),
  ]);
  const end = await event.after(placingMs);
  expect([end.state, end.pairings[0].winner]).toEqual(["finished", event.players[1].id]);
});

test("a Swiss that everyone has walked away from ends", async () => {
  const event = await startEvent(await newWorld(), {}, 4);
  expect((await event.after(placingMs)).state).toBe("running");
  expect((await event.after(20_000)).state).toBe("finished");
});

test.each([
  ["leaves", (event, player) => player.api.tournament.leave(event)],
  ["is removed", (event, player) => event.act("remove", { playerId: player.id })],
  ["is banned", (_, player, world) => moderate(world.runtime, { verb: "ban", name: player.username })],
  ["is deleted", (_, player) => player.api.account.delete({ password })],
])("whoever %s loses the match in hand and every later pairing, and their results stand", async (_, withdraw) => {
  const world = await newWorld();
  const leaver = await newMember(world, "Leaver");
  const event = await newEvent(world, { format: "roundRobin" }, [leaver]);
  while (event.players.length < 4) await event.join(await world.newPlayer());
  await event.act("start");
  const inHand = pairingOf((await event.playRound()).pairings, leaver);
  for (const id of inHand.players) await event.place(inHand, id);

  await withdraw(event, leaver, world);
  expect((await world.visitor.match.get({ id: inHand.matchIds[0] })).outcome.by).toBe("resignation");
  await event.playRound();
  const end = await event.playRound();
  expect([end.state, rowOf(end, leaver).points]).toEqual(["finished", 1]);
  expect(end.pairings.filter(({ winner }) => winner !== null)).toHaveLength(6);
});

test("whoever is in another match is waited for as long as placing takes", async () => {
  const world = await newWorld();
  const event = await newEvent(world, { format: "knockout" }, 4);
  const [stuck, late] = event.players;
  const others = [
    await world.newBattle([stuck, await world.newPlayer()]),
    await world.newBattle([late, await world.newPlayer()]),
  ];
  await event.act("start");
  expect((await event.after(40_000)).pairings.map(({ done, matchIds }) => [done, matchIds])).toEqual([
    [false, []],
    [false, []],
  ]);

  await late.api.match.resign(others[1]);
  expect(pairingOf((await event.after(1000)).pairings, late).isPlaying).toBe(true);
  expect(pairingOf((await event.after(4000)).pairings, stuck)).toMatchObject({
    decidedBy: "forfeit",
    winner: event.players[3].id,
  });
  expect((await stuck.api.match.get(others[0])).phase).toBe("battle");
});

test("a block keeps no two entrants apart", async () => {
  const event = await newEvent(await newWorld(), {}, 2);
  await event.players[0].api.player.block(event.players[1]);
  expect((await event.act("start")).pairings[0].isPlaying).toBe(true);
});

test("the next round starts after the break, or when the organiser says, and once after a restart", async () => {
  const world = await newWorld();
  const event = await startEvent(world, { format: "roundRobin" }, 4);
  expect(await reasonOf(event.act("nextRound"))).toBe("wrong_phase");
  for (const pairing of await event.inPlay()) await event.play(pairing);
  expect((await event.after(19_000)).round).toBe(1);
  world.goDownFor(60_000);
  await world.newProcess();
  expect((await event.after()).round).toBe(1);
  expect((await event.after(1000)).pairings).toHaveLength(4);

  await event.act("pause", { paused: true });
  expect((await event.playRound()).round).toBe(2);
  expect(await event.act("nextRound")).toMatchObject({ round: 3, paused: false });
});

test("a player is told of their match, which leads back to the tournament", async () => {
  const event = await startEvent(await newWorld(), {}, 2);
  const { api } = event.players[0];
  const { matchId } = await api.lobby.status();
  expect(await api.inbox.list()).toMatchObject([
    { text: "Your match against Player3 in Club night is ready.", path: `/match/${matchId}` },
  ]);
  expect(await api.tournament.ofMatch({ id: matchId })).toEqual({ id: event.id, name: "Club night", round: 1 });
});

test("a guest who signs up in mid-event keeps their place, and is paired as the member", async () => {
  const world = await newWorld();
  const event = await newEvent(world, { format: "roundRobin" });
  const guest = await event.join(await world.newGuest(), "Ольга");
  while (event.players.length < 4) await event.join(await world.newPlayer());
  await event.act("start");
  await event.playRound();
  const member = await world.newPlayer();
  await adoptGuest(world.runtime, { guestId: guest.id, memberId: member.id });
  event.players[0] = member;
  await event.playRound();
  expect((await event.playRound()).standings[0]).toMatchObject({ playerId: member.id, name: "Ольга", points: 3 });
});

test("a guest who signs in to an account that has entered too gives up the match in hand", async () => {
  const world = await newWorld();
  const event = await newEvent(world, { format: "roundRobin" }, 3);
  const guest = await event.join(await world.newGuest(), "Ольга");
  await event.act("start");
  const inPlay = await event.inPlay();
  for (const pairing of inPlay) for (const id of pairing.players) await event.place(pairing, id);
  const { players } = pairingOf(inPlay, guest);
  const member = event.players.find(({ id }) => !players.includes(id));

  await adoptGuest(world.runtime, { guestId: guest.id, memberId: member.id });
  const { pairings } = await event.after();
  expect(pairingOf(pairings, guest).winner).toBe(players.find((id) => id !== guest.id));
  expect(pairingOf(pairings, member).isPlaying).toBe(true);
});

test("once guests are off, a guest loses the pairing and is paused, and their opponent wins it", async () => {
  const world = await newWorld();
  const event = await newEvent(world, { format: "arena" }, 1);
  const guest = await event.join(await world.newGuest(), "Ольга");
  await (await newStaff(world, "Head", "admin")).api.admin.settings({ guests: false });
  await event.act("start");
  const after = await event.after(placingMs);
  expect([after.pairings[0].winner, rowOf(after, guest).state]).toEqual([event.players[0].id, "paused"]);
});

test("an arena pairs whoever is present, waits for nobody who is not, and plays out what began in time", async () => {
  const world = await newWorld();
  const event = await newEvent(world, { format: "arena", minutes: 1 }, 3);
  const [one, other] = event.players;
  const stay = () => Promise.all([one, other].map(({ api }) => api.tournament.get(event)));
  await world.pass(20_000);
  await stay();
  await event.act("start");
  await event.play((await event.inPlay())[0], one.id);
  expect((await event.after(3000)).pairings.map(({ players }) => players.toSorted())).toEqual(
    Array(2).fill([one.id, other.id].sort()),
  );

  await event.after(40_000);
  const [last] = await event.inPlay();
  for (const id of last.players) await event.place(last, id);
  expect((await event.after(18_000)).state).toBe("running");
  await stay();
  await event.play(last, one.id);
  const end = await event.after(3000);
  expect([end.state, end.pairings.length, rowOf(end, one).points]).toEqual(["finished", 2, 4]);
});

test.each([
  ["five", 5, 5],
  ["the usual", 3, null],
])("a Swiss of %s rounds that starts with two takes six latecomers, and grows to %i", async (_, expected, rounds) => {
  const world = await newWorld();
  const event = await newEvent(world, { rounds, clock: "relaxed", startsAt: "2030-01-01T00:01:00Z" }, 2);
  expect(await event.after(60_000)).toMatchObject({ round: 1, lastRound: 1, takesEntries: true });
  await event.after(60_000);
  while (event.players.length < 8) await event.join(await world.newPlayer());

  let shown = await event.after();
  expect(shown.lastRound).toBe(expected);
  for (let round = 1; round <= expected; round += 1) shown = await event.playRound();
  expect([shown.state, new Set(meetingsIn(shown)).size]).toEqual(["finished", 1 + 4 * (expected - 1)]);
});

test("a match that cannot be ended holds up no arena", async () => {
  const world = await newWorld();
  const event = await startEvent(world, { format: "arena" }, 4);
  const [broken, sound] = await event.inPlay();
  onTestFinished(await breakMatch(world.db, broken.matchIds[0], "ending"));
  await event.act("remove", { playerId: broken.players[0] });
  await event.play(sound);
  await event.join(await world.newPlayer());
  await event.after(3000);
  expect((await event.inPlay()).map(({ number }) => number)).toEqual([broken.number, 3]);
});

test("a round ends once the organiser has decided a pairing whose match cannot be ended", async () => {
  const world = await newWorld();
  const event = await startEvent(world, {}, 4);
  const [broken, sound] = await event.inPlay();
  onTestFinished(await breakMatch(world.db, broken.matchIds[0], "ending"));
  await event.play(sound);
  await event.act("decide", { pairing: broken.number, winner: broken.players[0] });
  expect((await event.after(20_000)).round).toBe(2);
});
