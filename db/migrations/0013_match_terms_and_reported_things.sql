ALTER TABLE "matches" DROP CONSTRAINT "matches_origin";--> statement-breakpoint
ALTER TABLE "matches" DROP CONSTRAINT "matches_anytime_has_hunts";--> statement-breakpoint
ALTER TABLE "matches" DROP CONSTRAINT "matches_ranked_has_clock";--> statement-breakpoint
ALTER TABLE "matches" DROP CONSTRAINT "matches_battle_needs_fleets";--> statement-breakpoint
ALTER TABLE "matches" DROP CONSTRAINT "matches_live_until_ended";--> statement-breakpoint
ALTER TABLE "reports" DROP CONSTRAINT "reports_tournament_id_tournaments_id_fk";
--> statement-breakpoint
ALTER TABLE "reports" ADD COLUMN "thing_kind" text;--> statement-breakpoint
ALTER TABLE "reports" ADD COLUMN "thing_id" text;--> statement-breakpoint
ALTER TABLE "matches" ADD CONSTRAINT "matches_whole_hunts" CHECK (("matches"."hunt0" is null) = ("matches"."hunt1" is null));--> statement-breakpoint
ALTER TABLE "matches" ADD CONSTRAINT "matches_ranked_has_clock" CHECK ("matches"."ladder" is null or "matches"."shot_ms" is not null or "matches"."hunt0" is not null);--> statement-breakpoint
ALTER TABLE "matches" ADD CONSTRAINT "matches_battle_needs_fleets" CHECK (("matches"."phase" in ('battle', 'finished') or "matches"."hunt0" is not null) = (num_nulls("matches"."fleet0", "matches"."fleet1") = 0));--> statement-breakpoint
ALTER TABLE "matches" ADD CONSTRAINT "matches_live_until_ended" CHECK (case when "matches"."phase" in ('placing', 'battle')
        then "matches"."ended_at" is null and num_nulls("matches"."due_at", "matches"."turn_started_at", "matches"."reserve_ms0", "matches"."reserve_ms1") = 0
        when "matches"."phase" = 'hunting' then "matches"."ended_at" is null and "matches"."due_at" is not null and "matches"."hunt0" is not null
        else "matches"."ended_at" is not null and "matches"."due_at" is null end);--> statement-breakpoint
UPDATE "reports" SET "thing_kind" = 'tournament', "thing_id" = "tournament_id" WHERE "tournament_id" IS NOT NULL;--> statement-breakpoint
ALTER TABLE "reports" DROP COLUMN "tournament_id";
