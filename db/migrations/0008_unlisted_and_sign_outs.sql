CREATE TABLE "auth_secret" (
	"id" boolean PRIMARY KEY DEFAULT true NOT NULL,
	"secret" text NOT NULL,
	CONSTRAINT "auth_secret_one_row" CHECK ("auth_secret"."id")
);
--> statement-breakpoint
CREATE TABLE "ended_sessions" (
	"user_id" uuid NOT NULL,
	"session_id" text NOT NULL,
	"ended_at" timestamp (3) with time zone NOT NULL,
	CONSTRAINT "ended_sessions_pkey" PRIMARY KEY("user_id","session_id")
);
--> statement-breakpoint
DROP INDEX "matches_newest";--> statement-breakpoint
DROP INDEX "matches_highest";--> statement-breakpoint
ALTER TABLE "matches" ADD COLUMN "is_unlisted" boolean DEFAULT false NOT NULL;--> statement-breakpoint
ALTER TABLE "seats" ADD COLUMN "is_unlisted" boolean DEFAULT false NOT NULL;--> statement-breakpoint
ALTER TABLE "push_subscriptions" ADD COLUMN "session_id" text;--> statement-breakpoint
ALTER TABLE "ended_sessions" ADD CONSTRAINT "ended_sessions_user_id_users_id_fk" FOREIGN KEY ("user_id") REFERENCES "public"."users"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
CREATE INDEX "seats_unlisted" ON "seats" USING btree ("user_id","finished_at","match_id") WHERE "seats"."is_unlisted";--> statement-breakpoint
CREATE INDEX "matches_newest" ON "matches" USING btree ("rules","origin","won_by","has_bot","is_unlisted","ended_at","id") WHERE "matches"."won_by" is not null;--> statement-breakpoint
CREATE INDEX "matches_highest" ON "matches" USING btree ("rules","origin","won_by","has_bot","is_unlisted","rating","id") WHERE "matches"."won_by" is not null and "matches"."rating" is not null;--> statement-breakpoint
-- A member who holds a seat in an unranked match that is older than their account played it as a guest.
UPDATE "matches" SET "is_unlisted" = true WHERE "id" IN (
	SELECT "seats"."match_id" FROM "seats"
	JOIN "users" ON "users"."id" = "seats"."user_id"
	JOIN "matches" "played" ON "played"."id" = "seats"."match_id"
	WHERE "users"."kind" = 'guest' OR ("played"."ladder" IS NULL AND "users"."created_at" > "played"."created_at")
	UNION
	SELECT unnest("pairings"."match_ids") FROM "pairings"
	JOIN "tournaments" ON "tournaments"."id" = "pairings"."tournament_id"
	WHERE NOT "tournaments"."listed"
);--> statement-breakpoint
UPDATE "seats" SET "is_unlisted" = true FROM "matches" WHERE "matches"."id" = "seats"."match_id" AND "matches"."is_unlisted";
