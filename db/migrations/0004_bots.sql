ALTER TABLE "users" DROP CONSTRAINT "users_kind";--> statement-breakpoint
ALTER TABLE "users" DROP CONSTRAINT "users_members_named";--> statement-breakpoint
DROP INDEX "matches_newest";--> statement-breakpoint
DROP INDEX "matches_highest";--> statement-breakpoint
ALTER TABLE "matches" ADD COLUMN "has_bot" boolean DEFAULT false NOT NULL;--> statement-breakpoint
ALTER TABLE "users" ADD COLUMN "owner_id" uuid;--> statement-breakpoint
ALTER TABLE "users" ADD COLUMN "token_hash" text;--> statement-breakpoint
ALTER TABLE "users" ADD CONSTRAINT "users_owner_id_users_id_fk" FOREIGN KEY ("owner_id") REFERENCES "public"."users"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
CREATE INDEX "users_bots" ON "users" USING btree ("owner_id") WHERE "users"."owner_id" is not null;--> statement-breakpoint
CREATE UNIQUE INDEX "users_token" ON "users" USING btree ("token_hash") WHERE "users"."token_hash" is not null;--> statement-breakpoint
CREATE INDEX "matches_newest" ON "matches" USING btree ("rules","origin","won_by","has_bot","ended_at","id") WHERE "matches"."won_by" is not null;--> statement-breakpoint
CREATE INDEX "matches_highest" ON "matches" USING btree ("rules","origin","won_by","has_bot","rating","id") WHERE "matches"."won_by" is not null and "matches"."rating" is not null;--> statement-breakpoint
ALTER TABLE "users" ADD CONSTRAINT "users_bots_owned" CHECK (num_nulls("users"."owner_id", "users"."token_hash") = case when "users"."kind" = 'bot' then 0 else 2 end);--> statement-breakpoint
ALTER TABLE "users" ADD CONSTRAINT "users_kind" CHECK ("users"."kind" in ('member', 'guest', 'bot', 'deleted'));--> statement-breakpoint
ALTER TABLE "users" ADD CONSTRAINT "users_members_named" CHECK (("users"."kind" in ('member', 'bot')) = ("users"."username" is not null));