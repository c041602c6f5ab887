ALTER TABLE "entrants" ADD COLUMN "is_removed_by_staff" boolean DEFAULT false NOT NULL;--> statement-breakpoint
ALTER TABLE "entrants" ADD COLUMN "wins" integer DEFAULT 0 NOT NULL;--> statement-breakpoint
ALTER TABLE "entrants" ADD COLUMN "losses" integer DEFAULT 0 NOT NULL;--> statement-breakpoint
ALTER TABLE "entrants" ADD COLUMN "wins_in_row" integer DEFAULT 0 NOT NULL;--> statement-breakpoint
ALTER TABLE "entrants" ADD COLUMN "arena_points" integer DEFAULT 0 NOT NULL;--> statement-breakpoint
ALTER TABLE "entrants" ADD COLUMN "first_shot_lead" integer DEFAULT 0 NOT NULL;--> statement-breakpoint
ALTER TABLE "entrants" ADD COLUMN "last_pairing" integer;--> statement-breakpoint
ALTER TABLE "pairings" ADD COLUMN "version" integer DEFAULT 0 NOT NULL;--> statement-breakpoint
ALTER TABLE "tournaments" ADD COLUMN "version" integer DEFAULT 0 NOT NULL;--> statement-breakpoint
ALTER TABLE "tournaments" ADD COLUMN "repeats_from" timestamp (3) with time zone;--> statement-breakpoint
ALTER TABLE "tournaments" ADD COLUMN "downtime_ms" bigint DEFAULT 0 NOT NULL;--> statement-breakpoint
ALTER TABLE "tournaments" ADD COLUMN "time_added_ms" bigint DEFAULT 0 NOT NULL;--> statement-breakpoint
CREATE INDEX "pairings_changed" ON "pairings" USING btree ("tournament_id","version","number");--> statement-breakpoint
-- The site's downtime so far is owed to no tournament.
UPDATE "tournaments" SET "downtime_ms" = coalesce((SELECT "downtime_ms" FROM "liveness"), 0);--> statement-breakpoint
WITH "sides" AS (
	SELECT "tournament_id", "number", "player", "winner", "decided_by",
		CASE WHEN "second" IS NULL THEN 0 WHEN "player" = "first" THEN 1 ELSE -1 END AS "lead"
	FROM "pairings", unnest(ARRAY["first", "second"]) AS "player"
	WHERE "player" IS NOT NULL
), "paired" AS (
	SELECT "tournament_id", "player", max("number") AS "last_pairing", sum("lead") AS "lead"
	FROM "sides" GROUP BY "tournament_id", "player"
), "results" AS (
	SELECT "tournament_id", "number", "player", "winner" IS NOT DISTINCT FROM "player" AS "won"
	FROM "sides" WHERE "decided_by" IN ('play', 'forfeit', 'organiser')
), "runs" AS (
	SELECT *, count(*) FILTER (WHERE "won") OVER ("own" ORDER BY "number" ROWS 2 PRECEDING) = 3 AS "is_doubled",
		bool_and("won") OVER ("own" ORDER BY "number" DESC) AS "is_in_last_run"
	FROM "results" WINDOW "own" AS (PARTITION BY "tournament_id", "player")
), "tallies" AS (
	SELECT "tournament_id", "player", count(*) FILTER (WHERE "won") AS "wins", count(*) FILTER (WHERE NOT "won") AS "losses",
		count(*) FILTER (WHERE "is_in_last_run") AS "wins_in_row", count(*) FILTER (WHERE "is_doubled") AS "doubled"
	FROM "runs" GROUP BY "tournament_id", "player"
)
UPDATE "entrants" SET "last_pairing" = "paired"."last_pairing", "first_shot_lead" = "paired"."lead",
	"wins" = coalesce("tallies"."wins", 0), "losses" = coalesce("tallies"."losses", 0),
	"wins_in_row" = coalesce("tallies"."wins_in_row", 0),
	"arena_points" = coalesce(2 * ("tallies"."wins" + "tallies"."doubled"), 0)
FROM "paired" LEFT JOIN "tallies" USING ("tournament_id", "player")
WHERE "entrants"."tournament_id" = "paired"."tournament_id" AND "entrants"."number" = "paired"."player";--> statement-breakpoint
-- Deleting an account was stored as a removal, which now ranks a player last.
UPDATE "entrants" SET "state" = 'left' FROM "users"
WHERE "users"."id" = "entrants"."user_id" AND "users"."kind" = 'deleted' AND "entrants"."state" = 'removed';--> statement-breakpoint
-- Times in far years were accepted, and every later write of their rows could fail.
UPDATE "tournaments" SET "starts_at" = '2200-01-01Z' WHERE "starts_at" > '2200-01-01Z';--> statement-breakpoint
UPDATE "site_settings" SET "notice_until" = greatest('2000-01-01Z', least("notice_until", '2200-01-01Z'))
WHERE "notice_until" IS NOT NULL;--> statement-breakpoint
UPDATE "jobs" SET "due_at" = greatest('2000-01-01Z', least("due_at", '2200-01-01Z'))
WHERE "kind" IN ('tournament-step', 'end-notice');--> statement-breakpoint
-- Steps that kept failing are tried again at once.
UPDATE "jobs" SET "due_at" = '2000-01-01Z', "tries" = 0 WHERE "kind" = 'tournament-step' AND "tries" > 0;--> statement-breakpoint
-- A series that a change of the clocks has shifted goes back to the time of its first event.
WITH RECURSIVE "series" AS (
	SELECT "id", "next_id", coalesce("starts_at", "started_at") AS "first_start" FROM "tournaments" "first"
	WHERE "repeat" IS NOT NULL AND NOT EXISTS (SELECT FROM "tournaments" "earlier" WHERE "earlier"."next_id" = "first"."id")
	UNION ALL
	SELECT "next"."id", "next"."next_id", "series"."first_start"
	FROM "series" JOIN "tournaments" "next" ON "next"."id" = "series"."next_id" AND "next"."repeat" IS NOT NULL
)
UPDATE "tournaments" SET "repeats_from" = "series"."first_start" FROM "series" WHERE "series"."id" = "tournaments"."id";
