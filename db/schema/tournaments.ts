import { sql } from "drizzle-orm";
import {
  type AnyPgColumn,
  bigint,
  boolean,
  check,
  foreignKey,
  index,
  integer,
  pgTable,
  primaryKey,
  real,
  smallint,
  text,
  uniqueIndex,
  uuid,
} from "drizzle-orm/pg-core";
import type { ClockName } from "@/engine/rules/clock";
import type { RuleSetName } from "@/engine/rules/rule-set";
import type { Format } from "@/engine/tournament/formats";
import { instant } from "./columns";
import { users } from "./users";

/** Whatever changes a tournament, its entrants or its pairings locks this row first. */
export const tournaments = pgTable(
  "tournaments",
  {
    id: text().primaryKey(),
    /** Raised by each change to it, its entrants or its pairings. */
    version: integer().notNull().default(0),
    /** Null once the organiser has deleted their account. */
    organiserId: uuid().references(() => users.id),
    name: text().notNull(),
    format: text().$type<Format>().notNull(),
    rules: text().$type<RuleSetName>().notNull(),
    ranked: boolean().notNull(),
    clock: text().$type<ClockName>().notNull(),
    listed: boolean().notNull(),
    bots: boolean().notNull(),
    /** A league is a tournament of anytime matches. */
    pace: text({ enum: ["live", "anytime"] })
      .notNull()
      .default("live"),
    /** Of a league: a round's length, and whether only Monday to Friday count. */
    days: smallint().notNull().default(3),
    skipsWeekends: boolean().notNull().default(false),
    /** Of a league that has started: the time from which its days are counted. */
    calendarFrom: instant(),
    /** How many days the rounds that are still to come have been put off by. */
    daysAdded: integer().notNull().default(0),
    /** When each round that has opened ends, in milliseconds. */
    roundEnds: bigint({ mode: "number" }).array().notNull().default([]),
    season: integer().notNull().default(1),
    /** Null in the first season itself. */
    firstSeasonId: text(),
    repeat: text({ enum: ["daily", "weekly", "season"] }),
    /** In which a repeat, or a league's round, keeps its time of day. */
    timeZone: text().notNull(),
    /** Null when it waits for the organiser. */
    startsAt: instant(),
    /** Of a repeat: the start that the organiser chose for the first. A change of the clocks can shift any later one. */
    repeatsFrom: instant(),
    /** Of an arena. */
    minutes: smallint().notNull(),
    /** As asked for a Swiss. Null leaves it to the size of the field. */
    rounds: smallint(),
    bestOf: smallint().notNull(),
    breakSeconds: smallint().notNull(),

    state: text({ enum: ["open", "running", "finished", "cancelled"] }).notNull(),
    /** No new round is paired while it is. */
    paused: boolean().notNull().default(false),
    round: smallint().notNull().default(0),
    /** Set at the start. It grows in a Swiss whose field does, and an arena has none. */
    lastRound: smallint(),
    /** Set between rounds. */
    nextRoundAt: instant(),
    /** How much of the site's total downtime its deadlines, and its pairings', already allow for. */
    downtimeMs: bigint({ mode: "number" }).notNull().default(0),
    /** Time given back: before the start to the wait for players, and after it to an arena's length. */
    timeAddedMs: bigint({ mode: "number" }).notNull().default(0),
    /** The same event again: its repeat, or a new run of it. */
    nextId: text().references((): AnyPgColumn => tournaments.id, { onDelete: "set null" }),
    createdAt: instant().notNull(),
    startedAt: instant(),
    endedAt: instant(),
    /** While staff have removed it, nobody else finds it, and it stands still. */
    removedAt: instant(),
  },
  (table) => [
    index("tournaments_organiser").on(table.organiserId, table.createdAt),
    index("tournaments_seasons").on(table.firstSeasonId, table.season).where(sql`${table.firstSeasonId} is not null`),
    index("tournaments_listed").on(table.createdAt, table.id).where(sql`${table.listed}`),
    check("tournaments_state", sql`${table.state} in ('open', 'running', 'finished', 'cancelled')`),
    check("tournaments_ended", sql`(${table.state} in ('open', 'running')) = (${table.endedAt} is null)`),
  ],
);

export const entrants = pgTable(
  "entrants",
  {
    tournamentId: text()
      .notNull()
      .references(() => tournaments.id, { onDelete: "cascade" }),
    /** In the order of joining. Pairings go by it, so they need no change when a guest signs up. */
    number: smallint().notNull(),
    userId: uuid()
      .notNull()
      .references(() => users.id),
    nickname: text(),
    /** Whoever is `paused` or has `left` may join again where latecomers can. Whoever was `removed` must be readmitted. */
    state: text({ enum: ["active", "paused", "left", "removed"] }).notNull(),
    /** Then only staff can readmit them. */
    isRemovedByStaff: boolean().notNull().default(false),
    /** From 1, among those who started. A latecomer has none. */
    seed: smallint(),
    /** Once it has finished, by score alone. Whoever is removed or banned is shown below the others. */
    rank: smallint(),
    /** When they last asked for the tournament, which counts as being present in an arena. */
    seenAt: instant().notNull(),

    // What their pairings add up to, so that a change to the tournament need not read them all.
    wins: integer().notNull().default(0),
    losses: integer().notNull().default(0),
    winsInRow: integer().notNull().default(0),
    arenaPoints: integer().notNull().default(0),
    firstShotLead: integer().notNull().default(0),
    /** In a league: how many rounds in a row have gone by without a shot of theirs. */
    missedInRow: smallint().notNull().default(0),
    /** The number of their latest pairing. */
    lastPairing: integer(),
  },
  (table) => [
    primaryKey({ name: "entrants_pkey", columns: [table.tournamentId, table.number] }),
    uniqueIndex("entrants_once").on(table.userId, table.tournamentId),
    check("entrants_state", sql`${table.state} in ('active', 'paused', 'left', 'removed')`),
  ],
);

/** `first`, `second` and `winner` are entrants' numbers. The first fires first in the first match, and then they alternate. */
export const pairings = pgTable(
  "pairings",
  {
    tournamentId: text()
      .notNull()
      .references(() => tournaments.id, { onDelete: "cascade" }),
    /** From 1, with no gaps. */
    number: integer().notNull(),
    /** The tournament's version when this row last changed. */
    version: integer().notNull().default(0),
    round: smallint(),
    first: smallint().notNull(),
    /** Null for a bye. */
    second: smallint(),
    matchIds: text().array().notNull(),
    /** Whether the last of its matches is still to be counted, or to be called off if the organiser has decided it. */
    isPlaying: boolean().notNull(),
    firstWins: smallint().notNull(),
    secondWins: smallint().notNull(),
    /** When its next match is to start. Once it is decided, when that was. */
    dueAt: instant().notNull(),
    /** Null until it is decided. `unplayed` is for one that the tournament's end cut short, and counts for nothing. */
    decidedBy: text({ enum: ["play", "forfeit", "bye", "organiser", "unplayed"] }),
    winner: smallint(),
  },
  (table) => [
    primaryKey({ name: "pairings_pkey", columns: [table.tournamentId, table.number] }),
    index("pairings_changed").on(table.tournamentId, table.version, table.number),
    index("pairings_matches").using("gin", table.matchIds),
    check(
      "pairings_winner",
      sql`${table.winner} is null or (${table.decidedBy} is not null and ${table.winner} in (${table.first}, ${table.second}))`,
    ),
  ],
);

/** The fleet of an entrant's next match in a league. It is secret, so it is kept apart from all that is shown. */
export const preparedFleets = pgTable(
  "prepared_fleets",
  { tournamentId: text().notNull(), entrant: smallint().notNull(), placements: text().notNull() },
  (table) => [
    primaryKey({ name: "prepared_fleets_pkey", columns: [table.tournamentId, table.entrant] }),
    foreignKey({
      name: "prepared_fleets_entrant",
      columns: [table.tournamentId, table.entrant],
      foreignColumns: [entrants.tournamentId, entrants.number],
    }).onDelete("cascade"),
  ],
);

/** What a league's table takes from each hunt, once its match has ended. */
export const leagueHunts = pgTable(
  "league_hunts",
  {
    tournamentId: text()
      .notNull()
      .references(() => tournaments.id, { onDelete: "cascade" }),
    matchId: text().notNull(),
    entrant: smallint().notNull(),
    shots: smallint().notNull(),
    /** How many more it would have needed: 0 if it sank the fleet. Null if that cannot be said. */
    left: real(),
    /** The shots that it would have taken with average luck, and how many luck saved. Null under rules with no par. */
    strength: real(),
    luck: real(),
    /** Of the review's method. */
    version: smallint().notNull(),
  },
  (table) => [primaryKey({ name: "league_hunts_pkey", columns: [table.tournamentId, table.matchId, table.entrant] })],
);
