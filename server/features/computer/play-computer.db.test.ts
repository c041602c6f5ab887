import { expect, test } from "vitest";
import { ratings } from "@/db/schema/ratings";
import { levels } from "@/engine/computer/levels";
import { idleLimitMs, relaxedControl } from "@/engine/rules/clock";
import { north } from "@/engine/testing/fixtures";
import { lagAllowanceMs } from "@/server/core/matches/change-match";
import { fixedRating, newRating, rate } from "@/server/core/ratings/glicko";
import { pairPlayers } from "@/server/features/lobby/pair-players";
import { casual, classic, newWorld, reasonOf } from "@/server/testing/world";

const solo = { ...casual, ranked: true };

test("the computer's fleet is sealed, and secret, before the player has placed", async () => {
  const world = await newWorld();
  const { api } = await world.newGuest();
  const { matchId: id } = await api.lobby.playComputer(casual);
  const view = await api.match.get({ id });
  expect(view).toMatchObject({ phase: "placing", ranked: false, clock: null });
  expect(view.players[1 - view.you]).toEqual({
    id: "captain",
    kind: "computer",
    name: "Captain",
    rating: null,
    ready: true,
    commitment: expect.stringMatching(/^[0-9a-f]{64}$/),
    fleet: null,
    hunted: null,
    salt: null,
  });
});

test("a ranked match moves the player's solo rating, and never the computer's", async () => {
  const world = await newWorld();
  const player = await world.newPlayer();
  const { id, clock } = await world.newComputerBattle(player, { ...solo, level: "admiral", clock: "relaxed" });
  expect(clock.shotMs).toBe(relaxedControl.shotMs);
  const { rating } = levels.admiral;
  const after = Math.round(rate(newRating, [{ opponent: fixedRating(rating), won: false }]).rating);
  expect(after).toBeLessThan(1500);
  expect((await player.api.match.resign({ id })).players.map((seated) => seated.rating)).toEqual([
    { before: 1500, after },
    { before: rating, after: rating },
  ]);
  expect(await world.db.select().from(ratings)).toMatchObject([{ userId: player.id, ladder: "solo", games: 1 }]);
});

test("ten matches against one level place a player", async () => {
  const world = await newWorld();
  const player = await world.newPlayer();
  for (let game = 0; game < 10; game += 1) await player.api.match.resign(await world.newComputerBattle(player, solo));
  const { rows } = await world.visitor.leaderboard.list({ ladder: "solo", group: "placed" });
  expect(rows).toMatchObject([{ username: player.username, rank: 1 }]);
});

test("only a member's classic match against a rated level is ranked, and only one at a time", async () => {
  const world = await newWorld();
  const [player, guest] = [await world.newPlayer(), await world.newGuest()];
  const start = ({ api }, request) => reasonOf(api.lobby.playComputer({ ...solo, ...request }));
  expect(await start({ api: world.visitor })).toBe("signed_out");
  expect(await start(guest)).toBe("forbidden");
  expect(await start(player, { level: "deckhand" })).toBe("bad_input");
  expect(await start(player, { rules: "streak" })).toBe("bad_input");
  expect(await start(player)).toBe("accepted");
  expect(await start(player)).toBe("already_playing");
  expect(await start(player, { ranked: false })).toBe("accepted");
});

test("a ranked match ends the search; an unranked one waits while the search finds a match", async () => {
  const world = await newWorld();
  const [ranked, unranked, other] = [await world.newPlayer(), await world.newPlayer(), await world.newPlayer()];
  await ranked.api.lobby.join(classic);
  const { matchId } = await ranked.api.lobby.playComputer(solo);
  expect(await ranked.api.lobby.status()).toEqual({ state: "playing", matchId });

  await unranked.api.lobby.join(classic);
  const { id } = await world.newComputerBattle(unranked);
  await other.api.lobby.join(classic);
  await pairPlayers(world.runtime);
  expect(await unranked.api.lobby.status()).toEqual({ ...(await other.api.lobby.status()), state: "playing" });
  expect(await unranked.api.lobby.resumable()).toMatchObject({ id, phase: "battle" });
});

test("a call that is sent again is refused, and resigns nothing", async () => {
  const world = await newWorld();
  const guest = await world.newGuest();
  const { id } = await world.newComputerBattle(guest);
  expect(await reasonOf(guest.api.lobby.playComputer(casual))).toBe("already_playing");
  expect(await guest.api.lobby.resumable()).toMatchObject({ id, phase: "battle" });
});

test("the player fires first in half of their matches", async () => {
  const world = await newWorld();
  const { api } = await world.newPlayer();
  const seats = [];
  for (let game = 0; game < 6; game += 1) {
    const { matchId: id } = await api.lobby.playComputer(casual);
    seats.push((await api.match.place({ id, fleet: north })).you);
    await api.match.resign({ id });
  }
  expect(seats.sort()).toEqual([0, 0, 0, 1, 1, 1]);
});

test("a clockless match that is left for a day is ended", async () => {
  const world = await newWorld();
  const [fighting, placing] = [await world.newGuest(), await world.newGuest()];
  const { id } = await world.newComputerBattle(fighting);
  const { matchId } = await placing.api.lobby.playComputer(casual);
  await world.pass(idleLimitMs - 1);
  expect(await fighting.api.lobby.resumable()).not.toBeNull();
  await world.pass(1 + lagAllowanceMs);
  expect((await world.visitor.match.get({ id })).outcome).toEqual({ winner: 1, by: "timeout" });
  expect((await world.visitor.match.get({ id: matchId })).phase).toBe("aborted");
  expect(await fighting.api.lobby.resumable()).toBeNull();
});
