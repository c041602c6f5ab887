CREATE TABLE "highlights" (
	"match_id" text NOT NULL,
	"kind" text NOT NULL,
	"score" real NOT NULL,
	"ended_at" timestamp (3) with time zone NOT NULL,
	CONSTRAINT "highlights_pkey" PRIMARY KEY("match_id","kind")
);
--> statement-breakpoint
CREATE TABLE "ladder_forms" (
	"user_id" uuid NOT NULL,
	"ladder" text NOT NULL,
	"results" text NOT NULL,
	"run" integer NOT NULL,
	"placed_at" timestamp (3) with time zone,
	CONSTRAINT "ladder_forms_pkey" PRIMARY KEY("user_id","ladder")
);
--> statement-breakpoint
CREATE TABLE "ladder_records" (
	"user_id" uuid NOT NULL,
	"ladder" text NOT NULL,
	"kind" text NOT NULL,
	"merit" integer NOT NULL,
	"match_id" text NOT NULL,
	"set_at" timestamp (3) with time zone NOT NULL,
	CONSTRAINT "ladder_records_pkey" PRIMARY KEY("user_id","ladder","kind")
);
--> statement-breakpoint
CREATE TABLE "period_wins" (
	"user_id" uuid NOT NULL,
	"ladder" text NOT NULL,
	"period" text NOT NULL,
	"first_day" integer NOT NULL,
	"wins" integer NOT NULL,
	CONSTRAINT "period_wins_pkey" PRIMARY KEY("user_id","ladder","period","first_day")
);
--> statement-breakpoint
CREATE TABLE "follows" (
	"user_id" uuid NOT NULL,
	"followed_id" uuid NOT NULL,
	CONSTRAINT "follows_pkey" PRIMARY KEY("user_id","followed_id"),
	CONSTRAINT "follows_another" CHECK ("follows"."user_id" <> "follows"."followed_id")
);
--> statement-breakpoint
CREATE TABLE "bookmarks" (
	"user_id" uuid NOT NULL,
	"match_id" text NOT NULL,
	CONSTRAINT "bookmarks_pkey" PRIMARY KEY("user_id","match_id")
);
--> statement-breakpoint
DROP INDEX "ratings_day";--> statement-breakpoint
DROP INDEX "ratings_week";--> statement-breakpoint
ALTER TABLE "users" ADD COLUMN "hides_presence" boolean DEFAULT false NOT NULL;--> statement-breakpoint
ALTER TABLE "highlights" ADD CONSTRAINT "highlights_match_id_matches_id_fk" FOREIGN KEY ("match_id") REFERENCES "public"."matches"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "ladder_forms" ADD CONSTRAINT "ladder_forms_user_id_users_id_fk" FOREIGN KEY ("user_id") REFERENCES "public"."users"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "ladder_records" ADD CONSTRAINT "ladder_records_user_id_users_id_fk" FOREIGN KEY ("user_id") REFERENCES "public"."users"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "ladder_records" ADD CONSTRAINT "ladder_records_match_id_matches_id_fk" FOREIGN KEY ("match_id") REFERENCES "public"."matches"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "period_wins" ADD CONSTRAINT "period_wins_user_id_users_id_fk" FOREIGN KEY ("user_id") REFERENCES "public"."users"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "follows" ADD CONSTRAINT "follows_user_id_users_id_fk" FOREIGN KEY ("user_id") REFERENCES "public"."users"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "follows" ADD CONSTRAINT "follows_followed_id_users_id_fk" FOREIGN KEY ("followed_id") REFERENCES "public"."users"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "bookmarks" ADD CONSTRAINT "bookmarks_user_id_users_id_fk" FOREIGN KEY ("user_id") REFERENCES "public"."users"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "bookmarks" ADD CONSTRAINT "bookmarks_match_id_matches_id_fk" FOREIGN KEY ("match_id") REFERENCES "public"."matches"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
CREATE INDEX "highlights_best" ON "highlights" USING btree ("kind","score","ended_at");--> statement-breakpoint
CREATE INDEX "highlights_newest" ON "highlights" USING btree ("kind","ended_at");--> statement-breakpoint
CREATE INDEX "ladder_records_best" ON "ladder_records" USING btree ("ladder","kind","merit" DESC NULLS FIRST,"set_at");--> statement-breakpoint
CREATE INDEX "period_wins_board" ON "period_wins" USING btree ("ladder","period","first_day","wins","user_id");--> statement-breakpoint
CREATE INDEX "follows_followed" ON "follows" USING btree ("followed_id");--> statement-breakpoint
CREATE INDEX "ratings_hidden" ON "ratings" USING btree ("ladder","user_id") WHERE "ratings"."hidden";--> statement-breakpoint
-- Today's and this week's wins are listed at once. The two jobs fill in all else, while the site runs.
INSERT INTO "period_wins" ("user_id", "ladder", "period", "first_day", "wins")
	SELECT "user_id", "ladder", 'today', "day", "day_wins" FROM "ratings" WHERE "day_wins" > 0 AND "played_at" > (SELECT max("played_at") FROM "ratings") - interval '2 days'
	UNION ALL
	SELECT "user_id", "ladder", 'week', 7 * "week" - 3, "week_wins" FROM "ratings" WHERE "week_wins" > 0 AND "played_at" > (SELECT max("played_at") FROM "ratings") - interval '8 days';--> statement-breakpoint
INSERT INTO "jobs" ("kind", "key", "input", "priority", "due_at")
	SELECT "kind", 'upgrade', '{}', 0, 'epoch' FROM (VALUES ('recount-ladders'), ('enter-past-highlights')) AS "jobs" ("kind")
	WHERE EXISTS (SELECT FROM "matches");--> statement-breakpoint
ALTER TABLE "ratings" DROP COLUMN "day";--> statement-breakpoint
ALTER TABLE "ratings" DROP COLUMN "day_wins";--> statement-breakpoint
ALTER TABLE "ratings" DROP COLUMN "week";--> statement-breakpoint
ALTER TABLE "ratings" DROP COLUMN "week_wins";
