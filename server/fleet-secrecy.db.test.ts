// docs/architecture.md lists the ways in which a fleet leaves the server. These tests hold that list.

import { readdirSync, readFileSync } from "node:fs";
import { eq } from "drizzle-orm";
import { expect, test, vi } from "vitest";
import { users } from "@/db/schema/users";
import { north, south } from "@/engine/testing/fixtures";
import { listenTo, newWorld } from "@/server/testing/world";

const table = "(matches|waitingFleets|preparedFleets|dailyFleets)";
const byName = /\.fleets\b|\bfleet[01]\b|fleet\$\{|\.placements\b|\b(viewMatch|placementsOf|fleetOfDay)\(/;
/** Ways to ask for every column of a table that holds fleets. Each looks within one statement. */
const byWholeRow = [
  `\\.select(Distinct)?\\(\\)((?!\\.select)[^;])*\\.(from|\\w+Join)\\(${table}\\b`,
  `\\.(insert|update|delete)\\(${table}\\)[^;]*\\.returning\\(\\)`,
  `\\.(select\\w*|returning)\\(\\{([^;]*?[:,])?\\s*${table}\\s*[,}]`,
  `(getTableColumns\\(|alias\\(|\\.query\\.)${table}\\b`,
  `\\*\\s+from\\s+\\$\\{${table}\\}`,
].map((pattern) => new RegExp(pattern));

const readsFleet = (source) => [byName, ...byWholeRow].some((pattern) => pattern.test(source));

test.each([
  ["db.select().from(matches)", true],
  ["db\n.select()\n.from(seats)\n.innerJoin(matches, on)", true],
  ["db.select({ id: seats.id, match: matches }).from(seats)", true],
  ["db.select({ matches }).from(matches)", true],
  ["db.select(getTableColumns(dailyFleets))", true],
  ["db.select({ text: waitingFleets.placements })", true],
  ["db.select({ text: matches.fleet0 })", true],
  ["tx.update(waitingFleets).set(change).returning()", true],
  ["db.query.matches.findMany()", true],
  [`sql\`select * from \${matches}\``, true],
  ["db.select({ id: matches.id }).from(matches)", false],
  ["db.select().from(users); tx.delete(matches).returning({ id: matches.id })", false],
])("whether %j reads a fleet is seen", (source, expected) => expect(readsFleet(source)).toBe(expected));

test("only the listed files of the server read a stored fleet", () => {
  const readers = readdirSync("server", { recursive: true })
    .map((file) => file.replaceAll("\\", "/"))
    .filter((file) => /\.ts$/.test(file) && !/\.test\.|testing\//.test(file))
    .filter((file) => readsFleet(readFileSync(`server/${file}`, "utf8")));
  expect(readers.sort()).toEqual([
    // Stores and loads them.
    "core/matches/match-row.ts",
    // Selects whole rows, and hands them to the file above.
    "core/matches/read-matches.ts",
    // Seals those that were brought to a new match.
    "core/matches/start-matches.ts",
    // A view: your own, and both once the match has finished.
    "core/matches/view.ts",
    // Whole rows of waiting fleets, of which they use only the terms: closing them, counting them, picking one.
    "features/anytime/close-fleet.ts",
    "features/anytime/leave-fleet.ts",
    "features/anytime/pool.ts",
    // Brings a waiting fleet to its match.
    "features/anytime/take-fleet.ts",
    // Shows a waiting fleet to its owner.
    "features/anytime/waiting-fleet.ts",
    // Tells a player whether their own fleet, in a match that has finished, was one that Nemesis had seen.
    "features/computer/nemesis.ts",
    // The computer's own view, from which it takes only its shots.
    "features/computer/take-turn.ts",
    // The daily fleet: answers to shots; making it; showing it to whoever has sunk it; joining two hunts;
    // their review; the demo's hunts.
    "features/daily/attempt.ts",
    "features/daily/days-fleet.ts",
    "features/daily/get-daily.ts",
    "features/daily/merge-attempts.ts",
    "features/daily/review-attempt.ts",
    "features/daily/what-if.ts",
    "features/demo/fill-daily.ts",
    // A profile's maps, of finished matches.
    "features/profiles/habit-maps.ts",
    // A game record, and so a review, of a finished match.
    "features/replays/export-records.ts",
    "features/reviews/what-if.ts",
    // Habits, from finished matches.
    "features/scouting/past-matches.ts",
    // Brings a prepared fleet to its match, and into its owner's export.
    "features/tournaments/league/prepared-fleets.ts",
  ]);
});

/** All that anyone but its owner can learn of a match, and the events on the bus, with what differs by chance left out. */
async function everythingShown(secretFleet, end) {
  const world = await newWorld();
  const [owner, opponent] = [await world.newPlayer(), await world.newPlayer()];
  await world.db.update(users).set({ firedSecond: 1 }).where(eq(users.id, owner.id));
  const published = vi.spyOn(world.runtime.bus, "publish");
  const { id } = await world.newMatch([owner, opponent]);
  await owner.api.match.place({ id, fleet: secretFleet });
  await end({ id, owner, opponent });

  const answers = [];
  for (const api of [opponent.api, world.visitor]) {
    const player = owner.username;
    const calls = [
      () => api.match.get({ id }),
      async () => (await listenTo(api.match.watch({ id })))(),
      () => api.lobby.overview(),
      () => api.replay.export({ id }),
      () => api.replay.exportAll({ player }),
      () => api.replay.list({ player }),
      () => api.replay.review({ id }),
      () => api.player.career({ username: player }),
      () => api.account.export(),
    ];
    for (const call of calls) answers.push(await call().catch(({ message }) => message));
  }
  return JSON.stringify([answers, published.mock.calls.map(([, event]) => event)])
    .replaceAll(id, "match")
    .replace(/[0-9a-f-]{32,64}/g, "random");
}

test.each([
  ["placing", async () => {}],
  ["called off", ({ id, opponent }) => opponent.api.match.abort({ id })],
  [
    "in battle",
    async ({ id, owner, opponent }) => {
      await opponent.api.match.place({ id, fleet: south });
      await owner.api.match.fire({ id, cell: "A1", index: 0 });
      await opponent.api.match.fire({ id, cell: "A1", index: 1 });
    },
  ],
])("two matches that differ only in a hidden fleet look alike to everyone else: %s", async (_, end) => {
  const moved = north.map((placement) =>
    placement.ship === "destroyer" ? { ...placement, from: "H9", to: "H10" } : placement,
  );
  expect(await everythingShown(moved, end)).toEqual(await everythingShown(north, end));
});
