import { eq } from "drizzle-orm";
import { expect, test, vi } from "vitest";
import { users } from "@/db/schema/users";
import { newBot } from "@/server/testing/bots";
import { newStaff, told } from "@/server/testing/staff";
import { listenTo, newWorld, reasonOf } from "@/server/testing/world";
import { clubNight, inRound, newEvent, pairingOf, rowOf, startEvent } from "./testing/tournament";

const hourMs = 3_600_000;

test("nicknames are unique in any case and script, and the organiser can change or remove one", async () => {
  const world = await newWorld();
  const event = await newEvent(world, {}, 1);
  const [guest, other] = [await event.join(await world.newGuest(), "Straße"), await world.newGuest()];
  const reasons = [];
  for (const nickname of ["STRASSE", "player2", undefined]) reasons.push(await reasonOf(event.join(other, nickname)));
  expect(reasons).toEqual(["username_taken", "username_taken", "bad_input"]);

  expect(rowOf(await event.act("rename", { playerId: guest.id, nickname: "Anna" }), guest).name).toBe("Anna");
  expect(rowOf(await event.act("remove", { playerId: guest.id }), guest)).toBeUndefined();
  expect(await reasonOf(event.join(guest, "Back"))).toBe("forbidden");
});

test("an organiser renames a guest on the rest of the site only while they are in the tournament", async () => {
  const world = await newWorld();
  const event = await newEvent(world, {}, 2);
  const [stayer, leaver] = [
    await event.join(await world.newGuest(), "Anna"),
    await event.join(await world.newGuest(), "Bo"),
  ];
  async function namesAfterRenaming({ id: playerId }, nickname) {
    const { name } = rowOf(await event.act("rename", { playerId, nickname }), { id: playerId });
    const [user] = await world.db.select().from(users).where(eq(users.id, playerId));
    return [name, user.nickname];
  }
  await event.act("start");
  await leaver.api.tournament.leave(event);
  expect(await namesAfterRenaming(leaver, "Quitter")).toEqual(["Quitter", "Bo"]);
  expect(await namesAfterRenaming(stayer, "Anne")).toEqual(["Anne", "Anne"]);
  await event.act("finish");
  expect(await namesAfterRenaming(stayer, "Loser")).toEqual(["Loser", "Anne"]);
});

test.each([false, true])("a match leads a stranger to its tournament only if that is listed (%s)", async (listed) => {
  const world = await newWorld();
  const event = await startEvent(world, { listed }, 2);
  const [{ matchIds }] = await event.inPlay();
  const askers = [event.organiser.api, event.players[0].api, (await world.newPlayer()).api, world.visitor];
  const found = await Promise.all(askers.map((api) => api.tournament.ofMatch({ id: matchIds[0] })));
  expect(found.map((one) => one?.id === event.id)).toEqual([true, true, listed, listed]);
});

test("a series alternates the first shot, and ends when one has won most of it", async () => {
  const event = await startEvent(await newWorld(), { format: "knockout", bestOf: 3 }, 2);
  const firsts = [];
  for (const winner of [1, 0, 1]) {
    firsts.push((await event.play((await event.inPlay())[0], event.players[winner].id)).players[0].name);
    await event.after(8000);
  }
  const { state, pairings, standings } = await event.after();
  expect(firsts).toEqual(["Player2", "Player3", "Player2"]);
  expect([state, pairings[0].wins, standings[0].name, standings[0].points]).toEqual(["finished", [1, 2], "Player3", 1]);
});

test("a pairing decided by hand says so, and its match and ratings stay", async () => {
  const world = await newWorld();
  const event = await startEvent(world, { format: "knockout", ranked: true }, 4);
  const [top, , , bottom] = event.players;
  const [semi, otherSemi] = await event.inPlay();
  await event.play(semi, top.id);
  await event.after();
  expect(await reasonOf(event.act("decide", { pairing: semi.number, winner: otherSemi.players[0] }))).toBe("not_found");
  await event.act("decide", { pairing: semi.number, winner: bottom.id });
  const next = await event.playRound();
  expect([next.pairings[0].decidedBy, pairingOf(next.pairings, bottom).round]).toEqual(["organiser", 2]);
  expect((await world.visitor.player.get(top)).ratings.classic.wins).toBe(1);
  expect(await reasonOf(event.act("decide", { pairing: semi.number, winner: top.id }))).toBe("wrong_phase");
});

test("deciding a pairing calls its match off, tells both why, and leaves them free for the next round", async () => {
  const world = await newWorld();
  const event = await startEvent(world, { ranked: true }, 4);
  const [decided, other] = await event.inPlay();
  const [winner, loser] = decided.players.map((id) => event.players.find((player) => player.id === id));
  const match = { id: decided.matchIds[0] };
  for (const id of decided.players) await event.place(decided, id);
  await winner.api.match.fire({ ...match, cell: "A1", index: 0 });
  const next = await listenTo(loser.api.match.watch(match));
  await next();

  await event.act("decide", { pairing: decided.number, winner: winner.id });
  expect((await next()).view).toMatchObject({ phase: "aborted", isAnnulled: true });
  expect([await told(winner), await told(loser)]).toEqual([
    [`The organiser of Club night has given you a win against ${loser.username}, so your match was called off.`],
    [`The organiser of Club night has given you a loss against ${winner.username}, so your match was called off.`],
  ]);
  expect((await world.visitor.player.get(winner)).ratings).toEqual({});

  await event.play(other);
  const second = await event.after(20_000);
  expect(inRound(second, 2).map(({ isPlaying }) => isPlaying)).toEqual([true, true]);
  expect([rowOf(second, winner).points, rowOf(second, loser).state]).toEqual([1, "active"]);
});

test("an organiser cannot save their own rating by deciding the match that they are playing", async () => {
  const event = await newEvent(await newWorld(), { ranked: true }, 1);
  await event.join(event.organiser);
  await event.act("start");
  expect(await reasonOf(event.act("decide", { pairing: 1, winner: null }))).toBe("forbidden");
  expect(await event.inPlay()).toHaveLength(1);
});

test("ending early keeps what was played, shows on profiles, downloads, and can be run again", async () => {
  const world = await newWorld();
  const event = await newEvent(world, { rounds: 2 }, 3);
  await event.join(await world.newGuest(), '=1+"1"');
  await event.act("start");
  const [played, unplayed] = await event.inPlay();
  await event.play(played, event.players[0].id);
  const end = await event.act("finish");
  expect(end.pairings.map(({ decidedBy }) => decidedBy)).toEqual(["play", "unplayed"]);
  expect((await world.visitor.match.get({ id: unplayed.matchIds[0] })).phase).toBe("placing");

  expect(await event.players[0].api.tournament.podiums(event.players[0])).toMatchObject([
    { id: event.id, name: "Club night", rank: 1, players: 4 },
  ]);
  const { text } = await world.visitor.tournament.exportStandings(event);
  expect(text).toContain('"Rank","Name","Points","Buchholz","Sonneborn–Berger","Note"\r\n1,"Player2",1,0,0,\r\n');
  expect(text).toContain(`"'=1+""1"""`);
  expect((await world.visitor.tournament.exportGames(event)).text.match(/\[Rules /g)).toHaveLength(1);

  const { nextId } = await event.act("again");
  expect((await event.act("again")).nextId).toBe(nextId);
  expect(await world.visitor.tournament.get({ id: nextId })).toMatchObject({
    ...clubNight,
    rounds: 2,
    state: "open",
    standings: [],
  });
});

test("a weekly event starts by itself, and keeps its time of day when the clocks change", async () => {
  const world = await newWorld();
  const settings = { listed: true, repeat: "weekly", timeZone: "Europe/Berlin", startsAt: "2030-03-29T19:00:00+01:00" };
  const event = await newEvent(world, settings, 2);
  const started = await event.after(Date.parse(settings.startsAt) - world.runtime.now());
  expect(inRound(started, 1)).toHaveLength(1);
  const next = { id: started.nextId };
  expect((await world.visitor.tournament.get(next)).startsAt).toBe("2030-04-05T17:00:00.000Z");

  // Nobody comes to that one, so it gives way to the one after.
  await event.after(7 * 24 * hourMs);
  expect((await world.visitor.tournament.get(next)).state).toBe("cancelled");
  const { rows } = await world.visitor.tournament.list({ ended: false });
  expect(rows.map(({ startsAt }) => startsAt)).toContain("2030-04-12T17:00:00.000Z");
});

test("a daily event at a time that the clocks skip is an hour late on that day only", async () => {
  const world = await newWorld();
  const settings = { repeat: "daily", timeZone: "Europe/Berlin", startsAt: "2030-03-30T02:30:00+01:00" };
  let shown = await (await newEvent(world, settings)).after();
  const starts = [];
  while (starts.length < 3) {
    await world.pass(Date.parse(shown.startsAt) + hourMs - world.runtime.now());
    await world.finishJobs();
    shown = await world.visitor.tournament.get({ id: (await world.visitor.tournament.get(shown)).nextId });
    starts.push(Date.parse(shown.startsAt));
  }
  expect(starts).toEqual(["03-31T03:30", "04-01T02:30", "04-02T02:30"].map((time) => Date.parse(`2030-${time}+02:00`)));
});

test("a time zone that is none, and a time in a far year, are refused by name", async () => {
  const world = await newWorld();
  const { api } = await newStaff(world, "Head", "admin");
  const create = (settings) => api.tournament.create({ ...clubNight, repeat: "daily", ...settings });
  for (const timeZone of ["constructor", "Mars-99", "__proto__", "Europe/Berlin+01", ""])
    await expect(create({ timeZone })).rejects.toThrow("That is not the name of a time zone");
  for (const time of ["9999-12-31T23:59:59-23:00", "0000-01-01T00:00:00Z"]) {
    for (const call of [
      () => create({ startsAt: time }),
      () => api.admin.settings({ notice: { text: "Hello", until: time } }),
    ])
      await expect(call()).rejects.toThrow("Choose a time in the years 2000 to 2199.");
  }
  const latest = await create({ startsAt: "2199-12-31T23:59:59-23:00" });
  expect((await api.tournament.get(latest)).startsAt).toBe("2200-01-01T22:59:59.000Z");
});

test("a player's data has the tournaments that they cancelled or were removed from", async () => {
  const world = await newWorld();
  const event = await newEvent(world, {}, 1);
  await event.act("remove", { playerId: event.players[0].id });
  await event.act("cancel");
  for (const { api } of [event.organiser, ...event.players])
    expect((await api.account.export()).tournaments).toMatchObject([{ id: event.id, state: "cancelled" }]);
});

test("one who sends a flood of joins keeps nobody else waiting behind it", async () => {
  const world = await newWorld();
  const event = await newEvent(world, {});
  const [flooder, other] = [await world.newPlayer(), await world.newPlayer()];
  const flood = Array.from({ length: 30 }, (_, number) => event.join(flooder, `Name ${number}`));
  const answer = await other.api.tournament.join(event);
  await Promise.all(flood);
  expect(rowOf(answer, flooder).name).not.toBe("Name 29");
});

test("a change reaches every watcher with one read, and those who ask get only the pairings that changed", async () => {
  const world = await newWorld();
  const event = await startEvent(world, {}, 6);
  const [pairing] = await event.inPlay();
  const watch = (changedOnly) => listenTo(world.visitor.tournament.watch({ id: event.id, changedOnly }));
  const watchers = await Promise.all([true, ...Array(30).fill(false)].map(watch));
  await Promise.all(watchers.map((next) => next()));

  const transactions = vi.spyOn(world.db, "transaction");
  await event.play(pairing);
  await world.finishJobs();
  const [changes, ...wholes] = await Promise.all(watchers.map((next) => next()));
  const reads = transactions.mock.calls.filter(([, options]) => options?.accessMode === "read only");
  transactions.mockRestore();

  expect([reads.length, changes.pairings.length, wholes[0].pairings.length, new Set(wholes).size]).toEqual([
    1, 1, 3, 1,
  ]);
});

test("watchers hear that an arena takes no more entries when its time is up", async () => {
  const world = await newWorld();
  const event = await startEvent(world, { format: "arena", minutes: 1, clock: "relaxed" }, 2);
  const next = await listenTo(world.visitor.tournament.watch({ id: event.id }));
  expect((await next()).takesEntries).toBe(true);
  await event.after(60_000);
  expect(await next()).toMatchObject({ state: "running", takesEntries: false });
  expect(await reasonOf(event.join(await world.newPlayer()))).toBe("expired");
});

test("a tournament for bots takes no people, and its ranked matches are on their ladder", async () => {
  const world = await newWorld();
  const event = await newEvent(world, { bots: true, ranked: true });
  for (const name of ["Alpha", "Beta"]) await event.join(await newBot(world, event.organiser, name));
  expect(await reasonOf(event.join(await world.newPlayer()))).toBe("forbidden");
  const { pairings } = await event.act("start");
  expect((await world.visitor.match.get({ id: pairings[0].matchIds[0] })).ladder).toBe("bots");
});
