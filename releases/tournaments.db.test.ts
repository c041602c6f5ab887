// Tournaments that are under way at an upgrade. Release 0.2.0 kept no tallies, and paired a small Swiss by a fixed table.

import { createReadStream } from "node:fs";
import { eq, sql } from "drizzle-orm";
import { expect, test } from "vitest";
import { readBackup } from "@/db/backup/read-backup";
import { restoreBackup } from "@/db/backup/restore-backup";
import { migrate, readMigrations } from "@/db/migrate";
import { rowsOf } from "@/db/rows";
import { entrants, tournaments } from "@/db/schema/tournaments";
import { blankDatabase, migrationsFolder } from "@/db/testing/test-database";
import { seededRandom } from "@/engine/random";
import { tableRound } from "@/engine/tournament/round-robin";
import { standingsAfter } from "@/engine/tournament/standings";
import { emptyTally, withResult } from "@/engine/tournament/tally";
import { meetingsIn } from "@/server/features/tournaments/testing/tournament";
import { newWorld } from "@/server/testing/world";

const id = "UnderWay0001";
const now = "2030-01-01T00:00:00Z";

async function oldDatabase() {
  const db = await blankDatabase();
  const backup = await readBackup(createReadStream("releases/0.2.0/site.backup"));
  await restoreBackup(db, readMigrations(migrationsFolder).slice(0, 8), backup);
  return db;
}

/** Stores a running tournament as that release did, and upgrades. Each of `played` is `{ round, players, winner }`. */
async function upgradeDuring({ format, size, rounds = null, played }) {
  const db = await oldDatabase();
  const users = await rowsOf(
    db,
    sql`insert into users (kind, username, created_at)
      select 'member', 'Entrant' || n, ${now}::timestamptz from generate_series(1, ${size}::integer) n returning id`,
  );
  const round = played.at(-1).round ?? 0;
  await db.execute(sql`insert into tournaments (id, organiser_id, name, format, rules, ranked, clock, listed, bots, time_zone,
      minutes, rounds, best_of, break_seconds, state, round, last_round, next_round_at, created_at, started_at)
    values (${id}, ${users[0].id}, 'Under way', ${format}, 'classic', false, 'fast', false, false, 'UTC',
      30, ${rounds}, 1, 20, 'running', ${round}, ${rounds}, ${rounds && now}, ${now}, ${now})`);
  for (const [index, user] of users.entries())
    await db.execute(sql`insert into entrants (tournament_id, number, user_id, state, seed, seen_at)
      values (${id}, ${index + 1}, ${user.id}, 'active', ${index + 1}, ${now})`);
  for (const [index, { round, players, winner }] of played.entries())
    await db.execute(sql`insert into pairings (tournament_id, number, round, first, second, match_ids, is_playing,
        first_wins, second_wins, due_at, decided_by, winner)
      values (${id}, ${index + 1}, ${round}, ${players[0]}, ${players[1]}, '{}', false,
        0, 0, ${now}, ${players[1] === null ? "bye" : "play"}, ${winner})`);

  await migrate(db, migrationsFolder);
  const world = await newWorld();
  const runtime = { ...world.runtime, db, movesDb: db };
  const { tournament } = world.callerFor({ id: users[0].id, kind: "member", username: "Entrant1" }, runtime);
  const pointsIn = ({ standings }) =>
    users.map((user) => standings.find(({ playerId }) => playerId === user.id).points);
  return { db, tournament, pointsIn };
}

/** The first rounds of the table, won by chance. */
function byTable(size, rounds, random) {
  const players = Array.from({ length: size }, (_, index) => index + 1);
  return Array.from({ length: rounds }, (_, index) => index + 1).flatMap((round) =>
    tableRound(players, round).map((pair) => ({
      round,
      players: pair,
      done: true,
      winner: pair[pair[1] === null || random() < 0.5 ? 0 : 1],
    })),
  );
}

test.each([
  [6, 5, 2],
  [7, 6, 3],
])("a Swiss of %i with %i rounds, upgraded after %i, finishes with no pairing repeated", async (size, rounds, done) => {
  const played = byTable(size, done, seededRandom(size));
  const { tournament, pointsIn } = await upgradeDuring({ format: "swiss", size, rounds, played });
  let shown = await tournament.get({ id });
  const numbers = Array.from({ length: size }, (_, index) => index + 1);
  const before = standingsAfter("swiss", numbers, played).toSorted((one, other) => one.player - other.player);
  expect(pointsIn(shown)).toEqual(before.map(({ points }) => points));

  for (let round = done; round < rounds; round += 1) {
    const { pairings } = await tournament.nextRound({ id });
    for (const { number, players } of pairings.filter((pairing) => !pairing.done))
      shown = await tournament.decide({ id, pairing: number, winner: players[0] });
  }
  const expected = rounds * Math.ceil(size / 2);
  expect([shown.state, shown.pairings.length, new Set(meetingsIn(shown)).size]).toEqual([
    "finished",
    expected,
    expected,
  ]);
});

test("an arena's tallies are made from the pairings that it has had", async () => {
  const winners = [1, 1, 1, 2, null, 2, 2, 2, 2, 1, 1];
  const played = winners.map((winner) => ({ round: null, players: [1, 2], winner }));
  const { db } = await upgradeDuring({ format: "arena", size: 3, played });
  const tallyOf = (player) => winners.map((winner) => winner === player).reduce(withResult, emptyTally);
  expect(await db.select().from(entrants).where(eq(entrants.tournamentId, id)).orderBy(entrants.number)).toMatchObject([
    { ...tallyOf(1), firstShotLead: 11, lastPairing: 11 },
    { ...tallyOf(2), firstShotLead: -11, lastPairing: 11 },
    { ...emptyTally, firstShotLead: 0, lastPairing: null },
  ]);
});

test("a series that the clocks have shifted remembers its first time, and a start in a far year is brought in", async () => {
  const db = await oldDatabase();
  const first = "2030-03-30T01:30:00Z";
  for (const [own, startsAt, repeat, nextId] of [
    ["Shifted", "2030-04-01T01:30:00Z", "daily", null],
    ["Chosen", first, "daily", "Shifted"],
    ["Far", "10000-01-01T00:00:00Z", null, null],
  ])
    await db.execute(sql`insert into tournaments (id, name, format, rules, ranked, clock, listed, bots, time_zone, minutes,
        best_of, break_seconds, state, created_at, starts_at, repeat, next_id)
      values (${own}, ${own}, 'swiss', 'classic', false, 'fast', false, false, 'Europe/Berlin', 30,
        1, 20, 'open', ${now}, ${startsAt}::text::timestamptz, ${repeat}, ${nextId})`);

  await migrate(db, migrationsFolder);
  const rows = new Map((await db.select().from(tournaments)).map((row) => [row.id, row]));
  expect([rows.get("Shifted").repeatsFrom, rows.get("Far").startsAt]).toEqual([Date.parse(first), Date.UTC(2200, 0)]);
});
