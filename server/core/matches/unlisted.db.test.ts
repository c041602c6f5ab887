import { eq } from "drizzle-orm";
import { expect, test } from "vitest";
import { users } from "@/db/schema/users";
import { north, south } from "@/engine/testing/fixtures";
import { adoptGuest } from "@/server/features/accounts/adopt-guest";
import { newWorld } from "@/server/testing/world";

/** A member invites a guest by link, and both place their fleets. */
async function familyMatch() {
  const world = await newWorld();
  const [parent, child] = [await world.newPlayer(), await world.newGuest()];
  const offer = await parent.api.invitation.create({ rules: "classic", ranked: false });
  const { matchId: id } = await child.api.invitation.accept({ id: offer.id });
  await parent.api.match.place({ id, fleet: north });
  await child.api.match.place({ id, fleet: south });
  return { world, parent, child, id };
}

/** How many matches each place shows of the player. */
async function countsFor(api, { username }) {
  const { record, maps } = await api.player.career({ username });
  return {
    all: (await api.replay.list({})).rows.length,
    own: (await api.replay.list({ player: username })).rows.length,
    exported: (await api.replay.exportAll({ player: username })).text.split("[Flotilla").length - 1,
    record: record.wins + record.losses,
    maps: maps.matches,
  };
}

const everywhere = (count) => ({ all: count, own: count, exported: count, record: count, maps: count });

test("a guest's match is in no list of live matches, and its link shows it", async () => {
  const { world, id } = await familyMatch();
  const listed = await world.newBattle();
  expect((await world.visitor.lobby.overview()).live.map((match) => match.id)).toEqual([listed.id]);
  expect((await world.visitor.lobby.live({})).rows.map((match) => match.id)).toEqual([listed.id]);
  expect(await world.visitor.match.get({ id })).toMatchObject({ phase: "battle", unlisted: true });
});

test("once finished, it is in lists, exports and profiles only for its players and for staff", async () => {
  const { world, parent, child, id } = await familyMatch();
  await child.api.match.resign({ id });
  const [stranger, moderator] = [await world.newPlayer(), await world.newPlayer()];
  await world.db.update(users).set({ role: "moderator" }).where(eq(users.id, moderator.id));

  for (const api of [world.visitor, stranger.api]) expect(await countsFor(api, parent)).toEqual(everywhere(0));
  for (const { api } of [parent, child, moderator]) expect(await countsFor(api, parent)).toEqual(everywhere(1));
  expect((await world.visitor.replay.export({ id })).text).toContain(parent.username);
});

test("it stays unlisted when the guest signs in", async () => {
  const { world, child, id } = await familyMatch();
  await child.api.match.resign({ id });
  const member = await world.newPlayer();
  await adoptGuest(world.runtime, { guestId: child.id, memberId: member.id });
  expect(await countsFor(world.visitor, member)).toEqual(everywhere(0));
  expect(await countsFor(member.api, member)).toEqual(everywhere(1));
});

test("a player's unlisted matches take their places among the listed, page after page", async () => {
  const { world, parent, child, id } = await familyMatch();
  const older = await world.beat(await world.newPlayer(), await world.newPlayer());
  await world.pass(1000);
  await child.api.match.resign({ id });
  const newer = await world.beat(await world.newPlayer(), await world.newPlayer());

  const found = [];
  let cursor = null;
  do {
    const page = await parent.api.replay.list({ limit: 1, cursor });
    found.push(...page.rows.map((row) => [row.id, row.unlisted]));
    cursor = page.nextCursor;
  } while (cursor);
  expect(found).toEqual([
    [newer.id, false],
    [id, true],
    [older.id, false],
  ]);
});

test.each([true, false])("the match of a tournament with listed: %s is listed likewise", async (listed) => {
  const world = await newWorld();
  const players = [await world.newPlayer(), await world.newPlayer()];
  const settings = { name: "Office cup", format: "knockout", rules: "classic", ranked: true, listed };
  const cup = await players[0].api.tournament.create(settings);
  for (const { api } of players) await api.tournament.join(cup);
  await players[0].api.tournament.start(cup);
  await world.finishJobs();
  const [id] = (await world.visitor.tournament.get(cup)).pairings[0].matchIds;
  for (const { api } of players) await api.match.place({ id, fleet: north });
  await players[1].api.match.resign({ id });

  expect(await countsFor(world.visitor, players[0])).toEqual(everywhere(listed ? 1 : 0));
  expect((await world.visitor.tournament.exportGames(cup)).text).toContain(players[0].username);
});
