CREATE TABLE "waiting_fleets" (
	"id" text PRIMARY KEY NOT NULL,
	"owner_id" uuid NOT NULL,
	"audience" text NOT NULL,
	"to_id" uuid,
	"rules" text NOT NULL,
	"ranked" boolean NOT NULL,
	"placements" text NOT NULL,
	"rematch_of" text,
	"state" text NOT NULL,
	"match_id" text,
	"created_at" timestamp (3) with time zone NOT NULL,
	"expires_at" timestamp (3) with time zone NOT NULL,
	CONSTRAINT "waiting_fleets_audience" CHECK ("waiting_fleets"."audience" in ('pool', 'link', 'player')),
	CONSTRAINT "waiting_fleets_state" CHECK ("waiting_fleets"."state" in ('waiting', 'taken', 'withdrawn', 'declined')),
	CONSTRAINT "waiting_fleets_taken_has_match" CHECK (("waiting_fleets"."state" = 'taken') = ("waiting_fleets"."match_id" is not null)),
	CONSTRAINT "waiting_fleets_pool_is_ranked" CHECK ("waiting_fleets"."audience" <> 'pool' or "waiting_fleets"."ranked"),
	CONSTRAINT "waiting_fleets_to_another" CHECK ("waiting_fleets"."owner_id" <> "waiting_fleets"."to_id")
);
--> statement-breakpoint
CREATE TABLE "notices" (
	"id" text PRIMARY KEY NOT NULL,
	"user_id" uuid NOT NULL,
	"topic" text NOT NULL,
	"kind" text NOT NULL,
	"params" jsonb NOT NULL,
	"about_id" uuid,
	"path" text NOT NULL,
	"is_read" boolean NOT NULL,
	"created_at" timestamp (3) with time zone NOT NULL
);
--> statement-breakpoint
CREATE TABLE "push_keys" (
	"id" boolean PRIMARY KEY DEFAULT true NOT NULL,
	"public_key" text NOT NULL,
	"private_key" text NOT NULL,
	CONSTRAINT "push_keys_one_row" CHECK ("push_keys"."id")
);
--> statement-breakpoint
CREATE TABLE "push_subscriptions" (
	"endpoint" text PRIMARY KEY NOT NULL,
	"user_id" uuid NOT NULL,
	"session_version" integer NOT NULL,
	"p256dh" text NOT NULL,
	"auth" text NOT NULL,
	"created_at" timestamp (3) with time zone NOT NULL
);
--> statement-breakpoint
ALTER TABLE "matches" DROP CONSTRAINT "matches_phase";--> statement-breakpoint
ALTER TABLE "matches" DROP CONSTRAINT "matches_origin";--> statement-breakpoint
ALTER TABLE "matches" DROP CONSTRAINT "matches_ranked_has_clock";--> statement-breakpoint
ALTER TABLE "matches" DROP CONSTRAINT "matches_battle_needs_fleets";--> statement-breakpoint
ALTER TABLE "matches" DROP CONSTRAINT "matches_live_until_ended";--> statement-breakpoint
ALTER TABLE "seats" DROP CONSTRAINT "seats_live";--> statement-breakpoint
DROP INDEX "matches_live";--> statement-breakpoint
DROP INDEX "seats_one_live_match";--> statement-breakpoint
ALTER TABLE "matches" ADD COLUMN "hunt0" smallint[];--> statement-breakpoint
ALTER TABLE "matches" ADD COLUMN "hunt1" smallint[];--> statement-breakpoint
ALTER TABLE "waiting_fleets" ADD CONSTRAINT "waiting_fleets_owner_id_users_id_fk" FOREIGN KEY ("owner_id") REFERENCES "public"."users"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "waiting_fleets" ADD CONSTRAINT "waiting_fleets_to_id_users_id_fk" FOREIGN KEY ("to_id") REFERENCES "public"."users"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "waiting_fleets" ADD CONSTRAINT "waiting_fleets_rematch_of_matches_id_fk" FOREIGN KEY ("rematch_of") REFERENCES "public"."matches"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "waiting_fleets" ADD CONSTRAINT "waiting_fleets_match_id_matches_id_fk" FOREIGN KEY ("match_id") REFERENCES "public"."matches"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "notices" ADD CONSTRAINT "notices_user_id_users_id_fk" FOREIGN KEY ("user_id") REFERENCES "public"."users"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "notices" ADD CONSTRAINT "notices_about_id_users_id_fk" FOREIGN KEY ("about_id") REFERENCES "public"."users"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "push_subscriptions" ADD CONSTRAINT "push_subscriptions_user_id_users_id_fk" FOREIGN KEY ("user_id") REFERENCES "public"."users"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
CREATE INDEX "waiting_fleets_owner" ON "waiting_fleets" USING btree ("owner_id","expires_at");--> statement-breakpoint
CREATE INDEX "waiting_fleets_to" ON "waiting_fleets" USING btree ("to_id","expires_at");--> statement-breakpoint
CREATE INDEX "waiting_fleets_pool" ON "waiting_fleets" USING btree ("rules") WHERE "waiting_fleets"."audience" = 'pool' and "waiting_fleets"."state" = 'waiting';--> statement-breakpoint
CREATE UNIQUE INDEX "notices_topic" ON "notices" USING btree ("user_id","topic");--> statement-breakpoint
CREATE INDEX "notices_about" ON "notices" USING btree ("about_id");--> statement-breakpoint
CREATE INDEX "push_subscriptions_user" ON "push_subscriptions" USING btree ("user_id");--> statement-breakpoint
CREATE INDEX "matches_live" ON "matches" USING btree ("id") WHERE "matches"."phase" in ('placing', 'battle');--> statement-breakpoint
CREATE UNIQUE INDEX "seats_one_live_match" ON "seats" USING btree ("user_id",nullif(nullif("live", 'carried'), 'anytime')) WHERE "seats"."live" is not null;--> statement-breakpoint
ALTER TABLE "matches" ADD CONSTRAINT "matches_anytime_has_hunts" CHECK (num_nulls("matches"."hunt0", "matches"."hunt1") = case when "matches"."origin" = 'anytime' then 0 else 2 end);--> statement-breakpoint
ALTER TABLE "matches" ADD CONSTRAINT "matches_phase" CHECK ("matches"."phase" in ('placing', 'battle', 'hunting', 'finished', 'aborted'));--> statement-breakpoint
ALTER TABLE "matches" ADD CONSTRAINT "matches_origin" CHECK ("matches"."origin" in ('lobby', 'invitation', 'computer', 'anytime', 'tournament'));--> statement-breakpoint
ALTER TABLE "matches" ADD CONSTRAINT "matches_ranked_has_clock" CHECK ("matches"."ladder" is null or "matches"."shot_ms" is not null or "matches"."origin" = 'anytime');--> statement-breakpoint
ALTER TABLE "matches" ADD CONSTRAINT "matches_battle_needs_fleets" CHECK (("matches"."phase" in ('battle', 'finished') or "matches"."origin" = 'anytime') = (num_nulls("matches"."fleet0", "matches"."fleet1") = 0));--> statement-breakpoint
ALTER TABLE "matches" ADD CONSTRAINT "matches_live_until_ended" CHECK (case when "matches"."phase" in ('placing', 'battle')
        then "matches"."ended_at" is null and num_nulls("matches"."due_at", "matches"."turn_started_at", "matches"."reserve_ms0", "matches"."reserve_ms1") = 0
        when "matches"."phase" = 'hunting' then "matches"."ended_at" is null and "matches"."due_at" is not null and "matches"."origin" = 'anytime'
        else "matches"."ended_at" is not null and "matches"."due_at" is null end);--> statement-breakpoint
ALTER TABLE "seats" ADD CONSTRAINT "seats_live" CHECK ("seats"."live" in ('clocked', 'clockless', 'carried', 'anytime'));