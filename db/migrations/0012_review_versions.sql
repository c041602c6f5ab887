DROP INDEX "seats_unreviewed";--> statement-breakpoint
ALTER TABLE "daily_attempts" ADD COLUMN "review_version" smallint DEFAULT 0 NOT NULL;--> statement-breakpoint
ALTER TABLE "seats" ADD COLUMN "review_version" smallint DEFAULT 0 NOT NULL;--> statement-breakpoint
ALTER TABLE "phase_totals" ADD COLUMN "version" smallint DEFAULT 0 NOT NULL;--> statement-breakpoint
ALTER TABLE "phase_totals" ADD COLUMN "aims" json;--> statement-breakpoint
CREATE INDEX "seats_by_review" ON "seats" USING btree ("review_version","finished_at") WHERE "seats"."finished_at" is not null and "seats"."user_id" is not null;