CREATE TABLE "daily_attempts" (
	"user_id" uuid NOT NULL,
	"day" integer NOT NULL,
	"shots" smallint[] NOT NULL,
	"is_on_time" boolean NOT NULL,
	"is_done" boolean NOT NULL,
	"review" json,
	CONSTRAINT "daily_attempts_pkey" PRIMARY KEY("user_id","day"),
	CONSTRAINT "daily_attempts_reviewed_when_done" CHECK ("daily_attempts"."review" is null or "daily_attempts"."is_done")
);
--> statement-breakpoint
CREATE TABLE "daily_fleets" (
	"day" integer PRIMARY KEY NOT NULL,
	"placements" text NOT NULL,
	"salt" text NOT NULL,
	"par_hunts" smallint[]
);
--> statement-breakpoint
CREATE TABLE "phase_totals" (
	"match_id" text PRIMARY KEY NOT NULL,
	"totals" json NOT NULL
);
--> statement-breakpoint
CREATE TABLE "puzzle_attempts" (
	"user_id" uuid NOT NULL,
	"puzzle_id" text NOT NULL,
	"given_at" timestamp (3) with time zone NOT NULL,
	"solved" boolean,
	CONSTRAINT "puzzle_attempts_pkey" PRIMARY KEY("user_id","puzzle_id")
);
--> statement-breakpoint
CREATE TABLE "puzzle_ratings" (
	"user_id" uuid PRIMARY KEY NOT NULL,
	"rating" double precision NOT NULL,
	"deviation" double precision NOT NULL,
	"volatility" double precision NOT NULL,
	"answered" integer NOT NULL,
	"solved" integer NOT NULL,
	"answered_at" timestamp (3) with time zone NOT NULL
);
--> statement-breakpoint
CREATE TABLE "puzzles" (
	"id" text PRIMARY KEY NOT NULL,
	"rules" text NOT NULL,
	"theme" text NOT NULL,
	"shots" json NOT NULL,
	"best" text[] NOT NULL,
	"tempting" text NOT NULL,
	"chances" json NOT NULL,
	"rating" double precision NOT NULL,
	"deviation" double precision NOT NULL,
	"volatility" double precision NOT NULL
);
--> statement-breakpoint
ALTER TABLE "daily_attempts" ADD CONSTRAINT "daily_attempts_user_id_users_id_fk" FOREIGN KEY ("user_id") REFERENCES "public"."users"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "daily_attempts" ADD CONSTRAINT "daily_attempts_day_daily_fleets_day_fk" FOREIGN KEY ("day") REFERENCES "public"."daily_fleets"("day") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "phase_totals" ADD CONSTRAINT "phase_totals_match_id_matches_id_fk" FOREIGN KEY ("match_id") REFERENCES "public"."matches"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "puzzle_attempts" ADD CONSTRAINT "puzzle_attempts_user_id_users_id_fk" FOREIGN KEY ("user_id") REFERENCES "public"."users"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "puzzle_attempts" ADD CONSTRAINT "puzzle_attempts_puzzle_id_puzzles_id_fk" FOREIGN KEY ("puzzle_id") REFERENCES "public"."puzzles"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "puzzle_ratings" ADD CONSTRAINT "puzzle_ratings_user_id_users_id_fk" FOREIGN KEY ("user_id") REFERENCES "public"."users"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
CREATE INDEX "daily_attempts_done" ON "daily_attempts" USING btree ("day") WHERE "daily_attempts"."is_done";--> statement-breakpoint
CREATE INDEX "puzzles_by_rating" ON "puzzles" USING btree ("rules","rating");