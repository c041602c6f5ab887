CREATE TABLE "jobs" (
	"kind" text NOT NULL,
	"key" text NOT NULL,
	"input" jsonb NOT NULL,
	"priority" integer NOT NULL,
	"due_at" timestamp (3) with time zone NOT NULL,
	"revision" integer DEFAULT 0 NOT NULL,
	"lease_id" text,
	"leased_until" timestamp (3) with time zone,
	"tries" integer DEFAULT 0 NOT NULL,
	"progress" integer DEFAULT 0 NOT NULL,
	CONSTRAINT "jobs_pkey" PRIMARY KEY("kind","key"),
	CONSTRAINT "jobs_whole_lease" CHECK (("jobs"."lease_id" is null) = ("jobs"."leased_until" is null))
);
--> statement-breakpoint
ALTER TABLE "users" DROP CONSTRAINT "users_only_members_sign_in";--> statement-breakpoint
ALTER TABLE "seats" DROP CONSTRAINT "seats_live";--> statement-breakpoint
DROP INDEX "users_username";--> statement-breakpoint
DROP INDEX "seats_one_live_match";--> statement-breakpoint
-- A row with no review was only a claim to be making one.
DELETE FROM "reviews" WHERE "review" IS NULL;--> statement-breakpoint
ALTER TABLE "reviews" ALTER COLUMN "review" SET NOT NULL;--> statement-breakpoint
ALTER TABLE "claimed_names" ADD COLUMN "user_id" uuid;--> statement-breakpoint
ALTER TABLE "users" ADD COLUMN "unsaved_recovery_hash" text;--> statement-breakpoint
ALTER TABLE "liveness" ADD COLUMN "downtime_ms" bigint DEFAULT 0 NOT NULL;--> statement-breakpoint
ALTER TABLE "liveness" ADD COLUMN "stalled_until" timestamp (3) with time zone;--> statement-breakpoint
ALTER TABLE "matches" ADD COLUMN "next_match_id" text;--> statement-breakpoint
ALTER TABLE "matches" ADD COLUMN "downtime_ms" bigint DEFAULT 0 NOT NULL;--> statement-breakpoint
ALTER TABLE "seats" ADD COLUMN "reviewed_shots" smallint;--> statement-breakpoint
CREATE INDEX "jobs_due" ON "jobs" USING btree ("due_at");--> statement-breakpoint
ALTER TABLE "claimed_names" ADD CONSTRAINT "claimed_names_user_id_users_id_fk" FOREIGN KEY ("user_id") REFERENCES "public"."users"("id") ON DELETE set null ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "matches" ADD CONSTRAINT "matches_next_match_id_matches_id_fk" FOREIGN KEY ("next_match_id") REFERENCES "public"."matches"("id") ON DELETE set null ON UPDATE no action;--> statement-breakpoint
CREATE INDEX "claimed_names_user" ON "claimed_names" USING btree ("user_id");--> statement-breakpoint
CREATE UNIQUE INDEX "users_username" ON "users" USING btree (lower("username" collate "C"));--> statement-breakpoint
CREATE UNIQUE INDEX "seats_one_live_match" ON "seats" USING btree ("user_id",nullif("live", 'carried')) WHERE "seats"."live" is not null;--> statement-breakpoint
ALTER TABLE "reviews" DROP COLUMN "shots_judged";--> statement-breakpoint
ALTER TABLE "reviews" DROP COLUMN "claimed_until";--> statement-breakpoint
ALTER TABLE "users" ADD CONSTRAINT "users_only_members_sign_in" CHECK ("users"."kind" = 'member' or num_nulls("users"."password_hash", "users"."recovery_hash", "users"."unsaved_recovery_hash") = 3);--> statement-breakpoint
ALTER TABLE "seats" ADD CONSTRAINT "seats_live" CHECK ("seats"."live" in ('clocked', 'clockless', 'carried'));--> statement-breakpoint
UPDATE "claimed_names" SET "user_id" = "users"."id" FROM "users" WHERE lower("users"."username" collate "C") = "claimed_names"."name" collate "C";--> statement-breakpoint
UPDATE "seats" SET "reviewed_shots" = ("reviews"."review" -> 'players' -> "seats"."seat"::integer ->> 'shots')::smallint FROM "reviews" WHERE "reviews"."match_id" = "seats"."match_id";--> statement-breakpoint
UPDATE "matches" SET "next_match_id" = "latest"."match_id" FROM (
	SELECT DISTINCT ON ("rematch_of") "rematch_of", "match_id" FROM "invitations" WHERE "match_id" IS NOT NULL ORDER BY "rematch_of", "created_at" DESC
) "latest" WHERE "latest"."rematch_of" = "matches"."id";
