import { expect, test } from "vitest";
import { adoptGuest } from "@/server/features/accounts/adopt-guest";
import { newStaff, told } from "@/server/testing/staff";
import { newWorld, reasonOf } from "@/server/testing/world";
import { newEvent, pairingOf, rowOf, startEvent } from "./testing/tournament";

const why = "Against the house rules";

const placesIn = ({ standings }) => standings.map(({ rank, name, isOnPodium }) => [rank, name, isOnPodium]);
const medalsOf = async (api, player) => (await api.tournament.podiums(player)).map(({ rank }) => rank);
const csvOf = async (world, event) => (await world.visitor.tournament.exportStandings(event)).text.split("\r\n");

/** Each of Player2 to Player5 has beaten all who come after. */
async function finishedSwiss(world, settings) {
  const event = await startEvent(world, { rounds: 3, ...settings }, 4);
  for (let round = 1; round <= 3; round += 1) await event.playRound();
  return event;
}

test("an arena's leader who is removed is marked and ranks last, until the organiser brings them back", async () => {
  const world = await newWorld();
  const event = await startEvent(world, { format: "arena", listed: true }, 2);
  const [leader, other] = event.players;
  for (const winner of [leader, leader, other]) {
    await event.play((await event.inPlay())[0], winner.id);
    await event.after(winner === leader ? 3000 : 0);
  }
  await event.act("remove", { playerId: leader.id });
  expect(placesIn(await event.act("finish"))).toEqual([
    [1, "Player3", true],
    [2, "Player2", false],
  ]);
  expect((await csvOf(world, event)).slice(1, 3)).toEqual(['1,"Player3",2,2,', '2,"Player2",4,1,"removed"']);
  expect([await medalsOf(world.visitor, leader), await medalsOf(world.visitor, other)]).toEqual([[], [1]]);

  await event.act("readmit", { playerId: leader.id });
  expect([await medalsOf(world.visitor, leader), await medalsOf(world.visitor, other)]).toEqual([[1], []]);
});

test("a guest who was removed stays marked and last, after signing in to an account that has entered too", async () => {
  const world = await newWorld();
  const event = await newEvent(world, { format: "arena" }, 1);
  const guest = await event.join(await world.newGuest(), "Rude");
  await event.act("start");
  await event.play((await event.inPlay())[0], guest.id);
  await event.act("remove", { playerId: guest.id });
  const member = await event.join(await world.newPlayer());
  await event.act("finish");

  await adoptGuest(world.runtime, { guestId: guest.id, memberId: member.id });
  expect(rowOf(await event.after(), guest)).toMatchObject({ state: "removed", rank: 3, isOnPodium: false });
});

test("a winner who is banned afterwards is marked and ranks last, for as long as the ban lasts", async () => {
  const world = await newWorld();
  const event = await finishedSwiss(world, { listed: true });
  const [winner, second] = event.players;
  const { admin } = (await newStaff(world, "Head", "admin")).api;
  await admin.ban({ username: winner.username, why });

  const shown = await event.after();
  expect(placesIn(shown)).toEqual([
    [1, "Player3", true],
    [2, "Player4", true],
    [3, "Player5", false],
    [4, "Player2", false],
  ]);
  expect([rowOf(shown, winner).state, (await csvOf(world, event))[4]]).toEqual([
    "banned",
    '4,"Player2",3,3,3,"banned"',
  ]);
  expect([await medalsOf(world.visitor, winner), await medalsOf(world.visitor, second)]).toEqual([[], [1]]);
  expect((await second.api.account.export()).tournamentEntries).toMatchObject([{ rank: 1 }]);

  await admin.unban({ username: winner.username, why });
  expect(rowOf(await event.after(5000), winner)).toMatchObject({ rank: 1, isOnPodium: true });
});

test("a tournament that ends with no match finished has no podium, not even for a bye", async () => {
  const world = await newWorld();
  const event = await startEvent(world, { listed: true }, 3);
  expect((await event.act("finish")).standings.map(({ points, isOnPodium }) => [points, isOnPodium])).toEqual([
    [1, false],
    [0, false],
    [0, false],
  ]);
  for (const player of event.players) expect(await medalsOf(world.visitor, player)).toEqual([]);
});

test("a medal from an unlisted tournament shows only to its players, its organiser and staff", async () => {
  const world = await newWorld();
  const event = await finishedSwiss(world);
  const insiders = [event.players[0], event.players[3], event.organiser, await newStaff(world, "Prefect", "moderator")];
  for (const { api } of insiders) expect(await medalsOf(api, event.players[0])).toEqual([1]);
  for (const api of [world.visitor, (await world.newPlayer()).api, (await world.newGuest()).api])
    expect(await medalsOf(api, event.players[0])).toEqual([]);
});

test("a knockout's file says how far each came, since a winner with a bye has no more wins than the runner-up", async () => {
  const world = await newWorld();
  const event = await startEvent(world, { format: "knockout" }, 3);
  for (let round = 1; round <= 2; round += 1) await event.playRound();
  expect(await csvOf(world, event)).toEqual([
    '\uFEFF"Rank","Name","Reached","Note"',
    '1,"Player2","Winner",',
    '2,"Player3","Final",',
    '3,"Player4","Semi-finals",',
    "",
  ]);
});

test("whoever was removed by mistake is brought back, before the start or after it", async () => {
  const event = await newEvent(await newWorld(), {}, 4);
  const [player] = event.players;
  const who = { playerId: player.id };
  await event.act("remove", who);
  expect(await event.act("removedPlayers")).toEqual([{ ...who, name: player.username }]);
  await event.act("readmit", who);

  await event.act("start");
  await event.act("remove", who);
  expect(rowOf(await event.act("readmit", who), player).state).toBe("active");
  expect(pairingOf((await event.playRound()).pairings, player)).toMatchObject({ round: 2, isPlaying: true });
});

test("nobody is brought back into a draw that was made without them", async () => {
  const event = await newEvent(await newWorld(), { format: "knockout" }, 3);
  const who = { playerId: event.players[0].id };
  await event.act("remove", who);
  await event.act("start");
  await expect(event.act("readmit", who)).rejects.toThrow("the draw was made without Player2");
});

test("staff remove a guest, who is told and loses the match in hand, and only staff can undo it", async () => {
  const world = await newWorld();
  const { admin } = (await newStaff(world, "Prefect", "moderator")).api;
  const event = await newEvent(world, { format: "arena" }, 1);
  const guest = await event.join(await world.newGuest(), "Rude");
  await event.act("start");
  await admin.removeEntrant({ id: event.id, playerId: guest.id, why });

  const shown = await event.after();
  expect([rowOf(shown, guest).state, shown.pairings[0].winner]).toEqual(["removed", event.players[0].id]);
  expect(await told(guest)).toEqual([
    expect.stringContaining("Staff have removed you from the tournament Club night."),
  ]);
  expect(await reasonOf(event.join(guest))).toBe("forbidden");
  await expect(event.act("readmit", { playerId: guest.id })).rejects.toThrow("only staff can bring them back");

  const [line] = (await admin.log()).rows;
  expect(line).toMatchObject({ action: "remove-entrant", tournament: { name: "Club night" } });
  await admin.undo({ id: line.id, why: "The wrong guest" });
  expect(rowOf(await event.after(), guest).state).toBe("active");
});
