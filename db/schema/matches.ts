import { sql } from "drizzle-orm";
import {
  type AnyPgColumn,
  bigint,
  boolean,
  check,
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
import type { LevelName } from "@/engine/computer/levels";
import type { Ladder } from "@/engine/ladder";
import type { Outcome, Phase } from "@/engine/rules/match";
import type { RuleSetName } from "@/engine/rules/rule-set";
import type { Seat } from "@/engine/rules/seat";
import { instant } from "./columns";
import { users } from "./users";

/** Picks the matches that are being played live. It is the condition of their index, so it has no parameter. */
export const isLiveRow = sql`"matches"."phase" in ('placing', 'battle')`;

/** Picks the finished matches whose rules are no preset. It is the condition of their index too. */
export const hasOwnRules = sql`"matches"."won_by" is not null and "matches"."rules" like '%:%'`;

/** One row is a whole match, so that a shot is one `UPDATE`. Columns that end in 0 or 1 belong to that seat. */
export const matches = pgTable(
  "matches",
  {
    id: text().primaryKey(),
    version: integer().notNull(),
    rules: text().$type<RuleSetName>().notNull(),
    /** Null when unranked. */
    ladder: text().$type<Ladder>(),
    /** Unranked only because its two players had met so often that day. */
    capped: boolean().notNull().default(false),
    /** The feature that started it. */
    origin: text().notNull(),
    /** A bot holds one of its seats, or both. */
    hasBot: boolean().notNull().default(false),
    /** Its link shows it to anyone, but lists, exports and profiles show it only to its players and to staff. */
    isUnlisted: boolean().notNull().default(false),
    /** The mean of the ratings that the seats brought. Null when unranked. */
    rating: smallint(),
    /** In a rematch, how many of the earlier matches in the series each seat's holder has won. */
    score0: smallint(),
    score1: smallint(),
    /** The latest rematch of this match. It is replaced if it is called off and another starts. */
    nextMatchId: text().references((): AnyPgColumn => matches.id, { onDelete: "set null" }),
    phase: text().$type<Phase>().notNull(),

    placeMs: integer(),
    shotMs: integer(),
    reserveMs: integer(),

    fleet0: text(),
    fleet1: text(),
    salt0: text(),
    salt1: text(),
    /** The cells fired at, each as its index on the board. */
    shots: smallint().array().notNull(),
    thinkMs: integer().array().notNull(),
    /** Only in an anytime match: every cell that the seat has fired at, landed or not. */
    hunt0: smallint().array(),
    hunt1: smallint().array(),

    turnStartedAt: instant(),
    reserveMs0: integer(),
    reserveMs1: integer(),
    /** When a server must act on the match if no player does. */
    dueAt: instant(),
    /** How much of the site's total downtime the two times above already allow for. */
    downtimeMs: bigint({ mode: "number" }).notNull().default(0),
    /** Set on the computer's turn: when a server may take it. Taking it moves this on, as a lease. */
    computerDueAt: instant(),

    winner: smallint().$type<Seat>(),
    wonBy: text().$type<Outcome["by"]>(),
    abortedBy: smallint().$type<Seat>(),
    /** Aborted through no fault of its players. */
    isAnnulled: boolean().notNull().default(false),
    createdAt: instant().notNull(),
    endedAt: instant(),
  },
  (table) => [
    // The deadline itself is in no index: every shot moves it, and Postgres rewrites a row in place only if no index changes.
    index("matches_live").on(table.id).where(isLiveRow),
    index("matches_computer_due").on(table.computerDueAt).where(sql`${table.computerDueAt} is not null`),
    // The list of replays reads a page from each combination of the first five columns that its filters allow.
    index("matches_newest")
      .on(table.rules, table.origin, table.wonBy, table.hasBot, table.isUnlisted, table.endedAt, table.id)
      .where(sql`${table.wonBy} is not null`),
    // Rules that players made up are too many to go through, so they are one kind together.
    index("matches_newest_own_rules")
      .on(table.origin, table.wonBy, table.hasBot, table.isUnlisted, table.endedAt, table.id)
      .where(hasOwnRules),
    index("matches_highest")
      .on(table.rules, table.origin, table.wonBy, table.hasBot, table.isUnlisted, table.rating, table.id)
      .where(sql`${table.wonBy} is not null and ${table.rating} is not null`),
    check("matches_phase", sql`${table.phase} in ('placing', 'battle', 'hunting', 'finished', 'aborted')`),

    check("matches_whole_hunts", sql`(${table.hunt0} is null) = (${table.hunt1} is null)`),
    check("matches_whole_score", sql`(${table.score0} is null) = (${table.score1} is null)`),
    check("matches_whole_control", sql`num_nulls(${table.placeMs}, ${table.shotMs}, ${table.reserveMs}) in (0, 3)`),
    check(
      "matches_ranked_has_clock",
      sql`${table.ladder} is null or ${table.shotMs} is not null or ${table.hunt0} is not null`,
    ),
    check(
      "matches_fleets_sealed",
      sql`(${table.fleet0} is null) = (${table.salt0} is null) and (${table.fleet1} is null) = (${table.salt1} is null)`,
    ),
    check(
      "matches_battle_needs_fleets",
      sql`(${table.phase} in ('battle', 'finished') or ${table.hunt0} is not null) = (num_nulls(${table.fleet0}, ${table.fleet1}) = 0)`,
    ),
    check("matches_computer_fires_in_battle", sql`${table.computerDueAt} is null or ${table.phase} = 'battle'`),
    check("matches_shots_timed", sql`cardinality(${table.shots}) = cardinality(${table.thinkMs})`),
    check(
      "matches_live_until_ended",
      sql`case when ${table.phase} in ('placing', 'battle')
        then ${table.endedAt} is null and num_nulls(${table.dueAt}, ${table.turnStartedAt}, ${table.reserveMs0}, ${table.reserveMs1}) = 0
        when ${table.phase} = 'hunting' then ${table.endedAt} is null and ${table.dueAt} is not null and ${table.hunt0} is not null
        else ${table.endedAt} is not null and ${table.dueAt} is null end`,
    ),
    check(
      "matches_finished_has_winner",
      sql`num_nulls(${table.winner}, ${table.wonBy}) = case when ${table.phase} = 'finished' then 0 else 2 end and ${table.winner} in (0, 1)`,
    ),
  ],
);

/** A seat holds a user or a computer level. */
export const seats = pgTable(
  "seats",
  {
    matchId: text()
      .notNull()
      .references(() => matches.id, { onDelete: "cascade" }),
    seat: smallint().$type<Seat>().notNull(),
    userId: uuid().references(() => users.id),
    level: text().$type<LevelName>(),
    /**
     * Set while the match is running. Its unique index allows a user one match with a clock and one without, beside any
     * that are anytime. A match is `carried` when a guest has brought it to an account that already had one of its kind.
     */
    live: text({ enum: ["clocked", "clockless", "carried", "anytime"] }),
    /** As shown, so rounded. Null when unranked. */
    ratingBefore: smallint(),
    ratingAfter: smallint(),
    /** A copy of a finished match's end, so that one index lists a player's history. */
    finishedAt: instant(),
    won: boolean(),
    /** A copy of the match's, so that a profile is summed up from seats alone. */
    isUnlisted: boolean().notNull().default(false),
    /** Follows from the match's rules, so that one index finds a player's latest fleets of a kind. */
    fleetKind: text().notNull().default("classic"),
    /** From the match's review, once it has one, with the number of shots that it is the mean of. */
    accuracy: real(),
    reviewedShots: smallint(),
    /** Of that review's method. It is 0 while there is none, and where it was not noted. */
    reviewVersion: smallint().notNull().default(0),
  },
  (table) => [
    primaryKey({ name: "seats_pkey", columns: [table.matchId, table.seat] }),
    uniqueIndex("seats_one_live_match")
      .on(table.userId, sql`nullif(nullif(${table.live}, 'carried'), 'anytime')`)
      .where(sql`${table.live} is not null`),
    index("seats_history").on(table.userId, table.finishedAt, table.matchId),
    index("seats_unlisted").on(table.userId, table.finishedAt, table.matchId).where(sql`${table.isUnlisted}`),
    index("seats_fleets")
      .on(table.userId, table.fleetKind, table.isUnlisted, table.finishedAt, table.matchId)
      .where(sql`${table.finishedAt} is not null and ${table.userId} is not null`),
    index("seats_by_review")
      .on(table.reviewVersion, table.finishedAt)
      .where(sql`${table.finishedAt} is not null and ${table.userId} is not null`),
    check("seats_seat", sql`${table.seat} in (0, 1)`),
    check("seats_one_holder", sql`num_nulls(${table.userId}, ${table.level}) = 1`),
    check("seats_finished_has_result", sql`(${table.finishedAt} is null) = (${table.won} is null)`),
    check("seats_live", sql`${table.live} in ('clocked', 'clockless', 'carried', 'anytime')`),
  ],
);
