import { expect, test } from "vitest";
import { users } from "@/db/schema/users";
import { north } from "@/engine/testing/fixtures";
import { pairPlayers } from "@/server/features/lobby/pair-players";
import { moderate } from "@/server/features/moderation/command";
import { newBot, withToken } from "@/server/testing/bots";
import { newMember, password } from "@/server/testing/sign-in";
import { casual, classic, listenTo, newWorld, reasonOf } from "@/server/testing/world";

async function worldWithBots() {
  const world = await newWorld();
  const owner = await newMember(world, "Owner");
  return { world, owner, bots: [await newBot(world, owner, "Alpha"), await newBot(world, owner, "Beta")] };
}

test("a token is stored only as a hash, and a new one stops the old", async () => {
  const { world, owner, bots } = await worldWithBots();
  expect(await bots[0].api.account.me()).toMatchObject({ kind: "bot", username: "Alpha" });
  const kept = JSON.stringify([await world.db.select().from(users), await owner.api.account.export()]);
  expect(kept).not.toContain(bots[0].token);
  const renewed = await withToken(world, await owner.api.bot.renewToken({ username: "alpha" }));
  expect([await bots[0].api.account.me(), (await renewed.api.account.me()).username]).toEqual([null, "Alpha"]);
});

test("a member has five bots at most, and deleting one frees its place but not its name", async () => {
  const { owner, bots } = await worldWithBots();
  const create = (username) => reasonOf(owner.api.bot.create({ username }));
  const reasons = await Promise.all(["Gamma", "Delta", "Zeta", "Eta"].map(create));
  expect(reasons.sort()).toEqual(["accepted", "accepted", "accepted", "too_many"]);
  await owner.api.bot.delete(bots[0]);
  expect([await create("Alpha"), await create("Theta")]).toEqual(["username_taken", "accepted"]);
  expect(await bots[0].api.account.me()).toBeNull();
});

test("bots meet only bots, on their own ladder, and are in lists only when asked for", async () => {
  const { world, owner, bots } = await worldWithBots();
  for (const searcher of [owner, bots[0]]) await searcher.api.lobby.join(classic);
  await listenTo(bots[0].api.lobby.watch()).then((next) => next());
  await pairPlayers(world.runtime);
  expect(await world.visitor.lobby.overview()).toMatchObject({ online: 1, searching: [{ username: "Owner" }] });
  expect(await world.visitor.bot.online()).toEqual([
    { username: "Alpha", owner: "Owner", rating: null, isOnline: true },
  ]);
  await owner.api.lobby.leave();

  const { id } = await world.newBattle(bots);
  const ids = async (page) => (await page).rows.map((row) => row.id);
  const { lobby, replay, leaderboard, player } = world.visitor;
  expect([await ids(lobby.live()), await ids(lobby.live({ bots: true }))]).toEqual([[], [id]]);
  const { ladder, players } = await bots[1].api.match.resign({ id });
  expect([ladder, players[0].kind, players[0].owner]).toEqual(["bots", "bot", "Owner"]);
  const lists = [{}, { against: "people" }, { against: "bots" }, { player: "Alpha" }];
  expect(await Promise.all(lists.map((query) => ids(replay.list(query))))).toEqual([[], [], [id], [id]]);
  const { rows } = await leaderboard.list({ ladder: "bots", group: "placing" });
  expect(rows[0]).toMatchObject({ username: "Alpha", owner: "Owner", rating: 1551 });
  expect([(await player.get(bots[0])).owner, (await player.get(owner)).bots]).toEqual(["Owner", ["Alpha", "Beta"]]);
});

test("anyone may invite a bot unranked, also while it is playing, and nothing else with it is ranked", async () => {
  const { world, owner, bots } = await worldWithBots();
  const guest = await world.newGuest();
  const invite = (from, ranked) => from.api.invitation.create({ rules: "russian", ranked, to: "Alpha" });
  const refused = [
    invite(owner, true),
    guest.api.invitation.create({ rules: "classic", ranked: false, to: "Owner" }),
    bots[0].api.lobby.join({ rules: ["classic", "streak"] }),
    bots[0].api.lobby.playComputer({ ...casual, ranked: true }),
    owner.api.anytime.leave({ rules: "classic", fleet: north, for: "player", to: "Alpha", ranked: false }),
  ];
  expect(await Promise.all(refused.map(reasonOf))).toEqual(Array(5).fill("forbidden"));

  const { id } = await world.newBattle(bots);
  const offer = await invite(guest, false);
  await bots[0].api.match.resign({ id });
  expect(await bots[0].api.invitation.list()).toMatchObject([{ id: offer.id, state: "open" }]);
  const { matchId } = await bots[0].api.invitation.accept(offer);
  expect(await guest.api.match.get({ id: matchId })).toMatchObject({ ranked: false, phase: "placing" });
});

test("the daily limit stops a bot's own searches, and not its invitations", async () => {
  const { world, owner, bots } = await worldWithBots();
  world.runtime.config.botMatchesADay = 2;
  await world.beat(...bots);
  await world.beat(...bots);
  await expect(bots[0].api.lobby.join(classic)).rejects.toThrow(/2 matches in 24 hours/);
  expect(await reasonOf(bots[0].api.lobby.playComputer(casual))).toBe("rate_limited");
  const offer = await owner.api.invitation.create({ rules: "classic", ranked: false, to: "Beta" });
  expect(await reasonOf(bots[1].api.invitation.accept(offer))).toBe("accepted");
  await world.pass(24 * 60 * 60_000);
  expect(await reasonOf(bots[0].api.lobby.join(classic))).toBe("accepted");
});

test("an owner's ban stops their bots until it is lifted, and a deletion takes them too", async () => {
  const { world, owner, bots } = await worldWithBots();
  const names = () => Promise.all(bots.map(async ({ api }) => (await api.account.me())?.username));
  const { id } = await world.newBattle(bots);
  await moderate(world.runtime, { verb: "ban", name: "Beta" });
  await world.pass(1000);
  await moderate(world.runtime, { verb: "ban", name: "Owner" });
  expect(await names()).toEqual([undefined, undefined]);
  expect((await world.visitor.match.get({ id })).phase).toBe("finished");
  await moderate(world.runtime, { verb: "unban", name: "Owner" });
  expect(await names()).toEqual(["Alpha", undefined]);
  await expect(moderate(world.runtime, { verb: "reset-password", name: "Alpha" })).rejects.toThrow(/has no password/);

  await world.callerFor({ ...owner, kind: "member" }).account.delete({ password });
  expect(await names()).toEqual([undefined, undefined]);
  expect((await world.visitor.match.get({ id })).players.map(({ kind }) => kind)).toEqual(["deleted", "deleted"]);
});
