CREATE TABLE "entrants" (
	"tournament_id" text NOT NULL,
	"number" smallint NOT NULL,
	"user_id" uuid NOT NULL,
	"nickname" text,
	"state" text NOT NULL,
	"seed" smallint,
	"rank" smallint,
	"seen_at" timestamp (3) with time zone NOT NULL,
	CONSTRAINT "entrants_pkey" PRIMARY KEY("tournament_id","number"),
	CONSTRAINT "entrants_state" CHECK ("entrants"."state" in ('active', 'paused', 'left', 'removed'))
);
--> statement-breakpoint
CREATE TABLE "pairings" (
	"tournament_id" text NOT NULL,
	"number" integer NOT NULL,
	"round" smallint,
	"first" smallint NOT NULL,
	"second" smallint,
	"match_ids" text[] NOT NULL,
	"is_playing" boolean NOT NULL,
	"first_wins" smallint NOT NULL,
	"second_wins" smallint NOT NULL,
	"due_at" timestamp (3) with time zone NOT NULL,
	"decided_by" text,
	"winner" smallint,
	CONSTRAINT "pairings_pkey" PRIMARY KEY("tournament_id","number"),
	CONSTRAINT "pairings_winner" CHECK ("pairings"."winner" is null or ("pairings"."decided_by" is not null and "pairings"."winner" in ("pairings"."first", "pairings"."second")))
);
--> statement-breakpoint
CREATE TABLE "tournaments" (
	"id" text PRIMARY KEY NOT NULL,
	"organiser_id" uuid,
	"name" text NOT NULL,
	"format" text NOT NULL,
	"rules" text NOT NULL,
	"ranked" boolean NOT NULL,
	"clock" text NOT NULL,
	"listed" boolean NOT NULL,
	"bots" boolean NOT NULL,
	"repeat" text,
	"time_zone" text NOT NULL,
	"starts_at" timestamp (3) with time zone,
	"minutes" smallint NOT NULL,
	"rounds" smallint,
	"best_of" smallint NOT NULL,
	"break_seconds" smallint NOT NULL,
	"state" text NOT NULL,
	"paused" boolean DEFAULT false NOT NULL,
	"round" smallint DEFAULT 0 NOT NULL,
	"last_round" smallint,
	"next_round_at" timestamp (3) with time zone,
	"next_id" text,
	"created_at" timestamp (3) with time zone NOT NULL,
	"started_at" timestamp (3) with time zone,
	"ended_at" timestamp (3) with time zone,
	CONSTRAINT "tournaments_state" CHECK ("tournaments"."state" in ('open', 'running', 'finished', 'cancelled')),
	CONSTRAINT "tournaments_ended" CHECK (("tournaments"."state" in ('open', 'running')) = ("tournaments"."ended_at" is null))
);
--> statement-breakpoint
ALTER TABLE "entrants" ADD CONSTRAINT "entrants_tournament_id_tournaments_id_fk" FOREIGN KEY ("tournament_id") REFERENCES "public"."tournaments"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "entrants" ADD CONSTRAINT "entrants_user_id_users_id_fk" FOREIGN KEY ("user_id") REFERENCES "public"."users"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "pairings" ADD CONSTRAINT "pairings_tournament_id_tournaments_id_fk" FOREIGN KEY ("tournament_id") REFERENCES "public"."tournaments"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "tournaments" ADD CONSTRAINT "tournaments_organiser_id_users_id_fk" FOREIGN KEY ("organiser_id") REFERENCES "public"."users"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "tournaments" ADD CONSTRAINT "tournaments_next_id_tournaments_id_fk" FOREIGN KEY ("next_id") REFERENCES "public"."tournaments"("id") ON DELETE set null ON UPDATE no action;--> statement-breakpoint
CREATE UNIQUE INDEX "entrants_once" ON "entrants" USING btree ("user_id","tournament_id");--> statement-breakpoint
CREATE INDEX "pairings_matches" ON "pairings" USING gin ("match_ids");--> statement-breakpoint
CREATE INDEX "tournaments_organiser" ON "tournaments" USING btree ("organiser_id","created_at");--> statement-breakpoint
CREATE INDEX "tournaments_listed" ON "tournaments" USING btree ("created_at","id") WHERE "tournaments"."listed";