CREATE TABLE "league_hunts" (
	"tournament_id" text NOT NULL,
	"match_id" text NOT NULL,
	"entrant" smallint NOT NULL,
	"shots" smallint NOT NULL,
	"left" real,
	"strength" real,
	"luck" real,
	"version" smallint NOT NULL,
	CONSTRAINT "league_hunts_pkey" PRIMARY KEY("tournament_id","match_id","entrant")
);
--> statement-breakpoint
CREATE TABLE "prepared_fleets" (
	"tournament_id" text NOT NULL,
	"entrant" smallint NOT NULL,
	"placements" text NOT NULL,
	CONSTRAINT "prepared_fleets_pkey" PRIMARY KEY("tournament_id","entrant")
);
--> statement-breakpoint
ALTER TABLE "entrants" ADD COLUMN "missed_in_row" smallint DEFAULT 0 NOT NULL;--> statement-breakpoint
ALTER TABLE "tournaments" ADD COLUMN "pace" text DEFAULT 'live' NOT NULL;--> statement-breakpoint
ALTER TABLE "tournaments" ADD COLUMN "days" smallint DEFAULT 3 NOT NULL;--> statement-breakpoint
ALTER TABLE "tournaments" ADD COLUMN "skips_weekends" boolean DEFAULT false NOT NULL;--> statement-breakpoint
ALTER TABLE "tournaments" ADD COLUMN "calendar_from" timestamp (3) with time zone;--> statement-breakpoint
ALTER TABLE "tournaments" ADD COLUMN "days_added" integer DEFAULT 0 NOT NULL;--> statement-breakpoint
ALTER TABLE "tournaments" ADD COLUMN "round_ends" bigint[] DEFAULT '{}' NOT NULL;--> statement-breakpoint
ALTER TABLE "tournaments" ADD COLUMN "season" integer DEFAULT 1 NOT NULL;--> statement-breakpoint
ALTER TABLE "tournaments" ADD COLUMN "first_season_id" text;--> statement-breakpoint
ALTER TABLE "league_hunts" ADD CONSTRAINT "league_hunts_tournament_id_tournaments_id_fk" FOREIGN KEY ("tournament_id") REFERENCES "public"."tournaments"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "prepared_fleets" ADD CONSTRAINT "prepared_fleets_entrant" FOREIGN KEY ("tournament_id","entrant") REFERENCES "public"."entrants"("tournament_id","number") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
CREATE INDEX "tournaments_seasons" ON "tournaments" USING btree ("first_season_id","season") WHERE "tournaments"."first_season_id" is not null;