CREATE TABLE "claimed_names" (
	"name" text PRIMARY KEY NOT NULL,
	CONSTRAINT "claimed_names_lower_case" CHECK ("claimed_names"."name" = lower("claimed_names"."name"))
);
--> statement-breakpoint
CREATE TABLE "identities" (
	"provider" text NOT NULL,
	"subject" text NOT NULL,
	"user_id" uuid NOT NULL,
	CONSTRAINT "identities_pkey" PRIMARY KEY("provider","subject")
);
--> statement-breakpoint
CREATE TABLE "users" (
	"id" uuid PRIMARY KEY DEFAULT gen_random_uuid() NOT NULL,
	"kind" text NOT NULL,
	"username" text,
	"password_hash" text,
	"recovery_hash" text,
	"banned_at" timestamp (3) with time zone,
	"session_version" integer DEFAULT 0 NOT NULL,
	"fired_first" integer DEFAULT 0 NOT NULL,
	"fired_second" integer DEFAULT 0 NOT NULL,
	"abandons" integer DEFAULT 0 NOT NULL,
	"abandoned_at" timestamp (3) with time zone,
	"created_at" timestamp (3) with time zone NOT NULL,
	CONSTRAINT "users_kind" CHECK ("users"."kind" in ('member', 'guest', 'deleted')),
	CONSTRAINT "users_members_named" CHECK (("users"."kind" = 'member') = ("users"."username" is not null)),
	CONSTRAINT "users_username_form" CHECK ("users"."username" ~ '^[A-Za-z0-9_-]{3,20}$'),
	CONSTRAINT "users_only_members_sign_in" CHECK ("users"."kind" = 'member' or num_nulls("users"."password_hash", "users"."recovery_hash") = 2)
);
--> statement-breakpoint
CREATE TABLE "blocks" (
	"user_id" uuid NOT NULL,
	"blocked_id" uuid NOT NULL,
	CONSTRAINT "blocks_pkey" PRIMARY KEY("user_id","blocked_id"),
	CONSTRAINT "blocks_another" CHECK ("blocks"."user_id" <> "blocks"."blocked_id")
);
--> statement-breakpoint
CREATE TABLE "invitations" (
	"id" text PRIMARY KEY NOT NULL,
	"from_id" uuid NOT NULL,
	"to_id" uuid,
	"rules" text NOT NULL,
	"ranked" boolean NOT NULL,
	"clock" text NOT NULL,
	"rematch_of" text,
	"state" text NOT NULL,
	"match_id" text,
	"created_at" timestamp (3) with time zone NOT NULL,
	"expires_at" timestamp (3) with time zone NOT NULL,
	CONSTRAINT "invitations_state" CHECK ("invitations"."state" in ('open', 'accepted', 'declined', 'withdrawn')),
	CONSTRAINT "invitations_accepted_has_match" CHECK (("invitations"."state" = 'accepted') = ("invitations"."match_id" is not null)),
	CONSTRAINT "invitations_to_another" CHECK ("invitations"."from_id" <> "invitations"."to_id")
);
--> statement-breakpoint
CREATE TABLE "liveness" (
	"id" boolean PRIMARY KEY DEFAULT true NOT NULL,
	"seen_at" timestamp (3) with time zone NOT NULL,
	CONSTRAINT "liveness_one_row" CHECK ("liveness"."id")
);
--> statement-breakpoint
CREATE TABLE "presence" (
	"user_id" uuid PRIMARY KEY NOT NULL,
	"seen_at" timestamp (3) with time zone NOT NULL
);
--> statement-breakpoint
CREATE TABLE "searches" (
	"user_id" uuid PRIMARY KEY NOT NULL,
	"rules" text[] NOT NULL,
	"avoid_user_id" uuid,
	"joined_at" timestamp (3) with time zone NOT NULL,
	"seen_at" timestamp (3) with time zone NOT NULL,
	CONSTRAINT "searches_some_rules" CHECK (cardinality("searches"."rules") > 0)
);
--> statement-breakpoint
CREATE TABLE "matches" (
	"id" text PRIMARY KEY NOT NULL,
	"version" integer NOT NULL,
	"rules" text NOT NULL,
	"ladder" text,
	"capped" boolean DEFAULT false NOT NULL,
	"origin" text NOT NULL,
	"rating" smallint,
	"score0" smallint,
	"score1" smallint,
	"phase" text NOT NULL,
	"place_ms" integer,
	"shot_ms" integer,
	"reserve_ms" integer,
	"fleet0" text,
	"fleet1" text,
	"salt0" text,
	"salt1" text,
	"shots" smallint[] NOT NULL,
	"think_ms" integer[] NOT NULL,
	"turn_started_at" timestamp (3) with time zone,
	"reserve_ms0" integer,
	"reserve_ms1" integer,
	"due_at" timestamp (3) with time zone,
	"computer_due_at" timestamp (3) with time zone,
	"winner" smallint,
	"won_by" text,
	"aborted_by" smallint,
	"created_at" timestamp (3) with time zone NOT NULL,
	"ended_at" timestamp (3) with time zone,
	CONSTRAINT "matches_phase" CHECK ("matches"."phase" in ('placing', 'battle', 'finished', 'aborted')),
	CONSTRAINT "matches_origin" CHECK ("matches"."origin" in ('lobby', 'invitation', 'computer')),
	CONSTRAINT "matches_whole_score" CHECK (("matches"."score0" is null) = ("matches"."score1" is null)),
	CONSTRAINT "matches_whole_control" CHECK (num_nulls("matches"."place_ms", "matches"."shot_ms", "matches"."reserve_ms") in (0, 3)),
	CONSTRAINT "matches_ranked_has_clock" CHECK ("matches"."ladder" is null or "matches"."shot_ms" is not null),
	CONSTRAINT "matches_fleets_sealed" CHECK (("matches"."fleet0" is null) = ("matches"."salt0" is null) and ("matches"."fleet1" is null) = ("matches"."salt1" is null)),
	CONSTRAINT "matches_battle_needs_fleets" CHECK (("matches"."phase" in ('battle', 'finished')) = (num_nulls("matches"."fleet0", "matches"."fleet1") = 0)),
	CONSTRAINT "matches_computer_fires_in_battle" CHECK ("matches"."computer_due_at" is null or "matches"."phase" = 'battle'),
	CONSTRAINT "matches_shots_timed" CHECK (cardinality("matches"."shots") = cardinality("matches"."think_ms")),
	CONSTRAINT "matches_live_until_ended" CHECK (case when "matches"."phase" in ('placing', 'battle')
        then "matches"."ended_at" is null and num_nulls("matches"."due_at", "matches"."turn_started_at", "matches"."reserve_ms0", "matches"."reserve_ms1") = 0
        else "matches"."ended_at" is not null and "matches"."due_at" is null end),
	CONSTRAINT "matches_finished_has_winner" CHECK (num_nulls("matches"."winner", "matches"."won_by") = case when "matches"."phase" = 'finished' then 0 else 2 end and "matches"."winner" in (0, 1))
);
--> statement-breakpoint
CREATE TABLE "seats" (
	"match_id" text NOT NULL,
	"seat" smallint NOT NULL,
	"user_id" uuid,
	"level" text,
	"live" text,
	"rating_before" smallint,
	"rating_after" smallint,
	"finished_at" timestamp (3) with time zone,
	"won" boolean,
	"accuracy" real,
	CONSTRAINT "seats_pkey" PRIMARY KEY("match_id","seat"),
	CONSTRAINT "seats_seat" CHECK ("seats"."seat" in (0, 1)),
	CONSTRAINT "seats_one_holder" CHECK (num_nulls("seats"."user_id", "seats"."level") = 1),
	CONSTRAINT "seats_finished_has_result" CHECK (("seats"."finished_at" is null) = ("seats"."won" is null)),
	CONSTRAINT "seats_live" CHECK ("seats"."live" in ('clocked', 'clockless'))
);
--> statement-breakpoint
CREATE TABLE "rate_limits" (
	"key" text PRIMARY KEY NOT NULL,
	"points" integer NOT NULL,
	"expire" timestamp with time zone
);
--> statement-breakpoint
CREATE TABLE "rating_history" (
	"match_id" text NOT NULL,
	"user_id" uuid NOT NULL,
	"ladder" text NOT NULL,
	"rating" double precision NOT NULL,
	"deviation" double precision NOT NULL,
	"volatility" double precision NOT NULL,
	"played_at" timestamp (3) with time zone NOT NULL,
	CONSTRAINT "rating_history_pkey" PRIMARY KEY("match_id","user_id")
);
--> statement-breakpoint
CREATE TABLE "ratings" (
	"user_id" uuid NOT NULL,
	"ladder" text NOT NULL,
	"rating" double precision NOT NULL,
	"deviation" double precision NOT NULL,
	"volatility" double precision NOT NULL,
	"shown" integer GENERATED ALWAYS AS (floor(rating + 0.5)) STORED NOT NULL,
	"games" integer NOT NULL,
	"wins" integer NOT NULL,
	"opponents" uuid[] NOT NULL,
	"placed" boolean NOT NULL,
	"hidden" boolean DEFAULT false NOT NULL,
	"played_at" timestamp (3) with time zone NOT NULL,
	"day" integer NOT NULL,
	"day_wins" integer NOT NULL,
	"week" integer NOT NULL,
	"week_wins" integer NOT NULL,
	CONSTRAINT "ratings_pkey" PRIMARY KEY("user_id","ladder"),
	CONSTRAINT "ratings_record" CHECK ("ratings"."games" > 0 and "ratings"."wins" between 0 and "ratings"."games"),
	CONSTRAINT "ratings_uncertain" CHECK ("ratings"."deviation" > 0 and "ratings"."volatility" > 0)
);
--> statement-breakpoint
CREATE TABLE "reviews" (
	"match_id" text PRIMARY KEY NOT NULL,
	"version" integer NOT NULL,
	"review" json,
	"shots_judged" integer NOT NULL,
	"claimed_until" timestamp (3) with time zone NOT NULL
);
--> statement-breakpoint
ALTER TABLE "identities" ADD CONSTRAINT "identities_user_id_users_id_fk" FOREIGN KEY ("user_id") REFERENCES "public"."users"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "blocks" ADD CONSTRAINT "blocks_user_id_users_id_fk" FOREIGN KEY ("user_id") REFERENCES "public"."users"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "blocks" ADD CONSTRAINT "blocks_blocked_id_users_id_fk" FOREIGN KEY ("blocked_id") REFERENCES "public"."users"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "invitations" ADD CONSTRAINT "invitations_from_id_users_id_fk" FOREIGN KEY ("from_id") REFERENCES "public"."users"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "invitations" ADD CONSTRAINT "invitations_to_id_users_id_fk" FOREIGN KEY ("to_id") REFERENCES "public"."users"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "invitations" ADD CONSTRAINT "invitations_rematch_of_matches_id_fk" FOREIGN KEY ("rematch_of") REFERENCES "public"."matches"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "invitations" ADD CONSTRAINT "invitations_match_id_matches_id_fk" FOREIGN KEY ("match_id") REFERENCES "public"."matches"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "presence" ADD CONSTRAINT "presence_user_id_users_id_fk" FOREIGN KEY ("user_id") REFERENCES "public"."users"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "searches" ADD CONSTRAINT "searches_user_id_users_id_fk" FOREIGN KEY ("user_id") REFERENCES "public"."users"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "searches" ADD CONSTRAINT "searches_avoid_user_id_users_id_fk" FOREIGN KEY ("avoid_user_id") REFERENCES "public"."users"("id") ON DELETE set null ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "seats" ADD CONSTRAINT "seats_match_id_matches_id_fk" FOREIGN KEY ("match_id") REFERENCES "public"."matches"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "seats" ADD CONSTRAINT "seats_user_id_users_id_fk" FOREIGN KEY ("user_id") REFERENCES "public"."users"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "rating_history" ADD CONSTRAINT "rating_history_match_id_matches_id_fk" FOREIGN KEY ("match_id") REFERENCES "public"."matches"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "rating_history" ADD CONSTRAINT "rating_history_user_id_users_id_fk" FOREIGN KEY ("user_id") REFERENCES "public"."users"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "ratings" ADD CONSTRAINT "ratings_user_id_users_id_fk" FOREIGN KEY ("user_id") REFERENCES "public"."users"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "reviews" ADD CONSTRAINT "reviews_match_id_matches_id_fk" FOREIGN KEY ("match_id") REFERENCES "public"."matches"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
CREATE INDEX "identities_user" ON "identities" USING btree ("user_id");--> statement-breakpoint
CREATE UNIQUE INDEX "users_username" ON "users" USING btree (lower("username") text_pattern_ops);--> statement-breakpoint
CREATE INDEX "users_guests" ON "users" USING btree ("created_at") WHERE "users"."kind" = 'guest';--> statement-breakpoint
CREATE INDEX "invitations_from" ON "invitations" USING btree ("from_id","expires_at");--> statement-breakpoint
CREATE INDEX "invitations_to" ON "invitations" USING btree ("to_id","expires_at");--> statement-breakpoint
CREATE INDEX "presence_seen" ON "presence" USING btree ("seen_at");--> statement-breakpoint
CREATE INDEX "matches_live" ON "matches" USING btree ("id") WHERE "matches"."ended_at" is null;--> statement-breakpoint
CREATE INDEX "matches_computer_due" ON "matches" USING btree ("computer_due_at") WHERE "matches"."computer_due_at" is not null;--> statement-breakpoint
CREATE INDEX "matches_newest" ON "matches" USING btree ("rules","origin","won_by","ended_at","id") WHERE "matches"."won_by" is not null;--> statement-breakpoint
CREATE INDEX "matches_highest" ON "matches" USING btree ("rules","origin","won_by","rating","id") WHERE "matches"."won_by" is not null and "matches"."rating" is not null;--> statement-breakpoint
CREATE UNIQUE INDEX "seats_one_live_match" ON "seats" USING btree ("user_id","live") WHERE "seats"."live" is not null;--> statement-breakpoint
CREATE INDEX "seats_history" ON "seats" USING btree ("user_id","finished_at","match_id");--> statement-breakpoint
CREATE INDEX "rating_history_by_user" ON "rating_history" USING btree ("user_id","ladder","played_at");--> statement-breakpoint
CREATE INDEX "ratings_board" ON "ratings" USING btree ("ladder","placed","shown","user_id");--> statement-breakpoint
CREATE INDEX "ratings_day" ON "ratings" USING btree ("ladder","day","day_wins","user_id") WHERE "ratings"."day_wins" > 0;--> statement-breakpoint
CREATE INDEX "ratings_week" ON "ratings" USING btree ("ladder","week","week_wins","user_id") WHERE "ratings"."week_wins" > 0;