import { sql } from "drizzle-orm";
import { siteSettings } from "@/db/schema/site";
import { readSiteSettings, type SiteSettings, settingsTopic } from "@/server/core/site/settings";
import { type Site, siteOf } from "@/server/core/site/view-site";
import { refusal } from "@/server/refusals/refusal";
import { type Job, scheduleJob } from "@/server/runtime/jobs";
import type { Runtime } from "@/server/runtime/runtime";
import { inTransaction } from "@/server/runtime/transaction";
import { authorize, record, type StaffRequest } from "./act";
import type { SettingsChange } from "./changes";

/** Has open pages look again when a notice's time is up. */
export const endNoticeJob: Job<object> = {
  kind: "end-notice",
  timeLimitMs: 10_000,
  mostTries: 3,
  atOnce: 1,
  run: async ({ bus }) => bus.publish(settingsTopic),
};

/** Whatever is not given stays as it is. */
export function changeSettings(runtime: Runtime, request: StaffRequest, wanted: SettingsChange): Promise<void> {
  return inTransaction(runtime, async (tx) => {
    await authorize(tx, request, null);
    // The table, since its row may not be there yet. Reading it does not wait for this lock.
    await tx.execute(sql`lock table ${siteSettings} in share row exclusive mode`);
    const before = await readSiteSettings(tx);
    const changed = (Object.keys(wanted) as (keyof SettingsChange)[]).filter(
      (key) => wanted[key] !== undefined && wanted[key] !== before[key],
    );
    if (changed.length === 0) return;
    const changedIn = (settings: SettingsChange): SettingsChange =>
      Object.fromEntries(changed.map((key) => [key, settings[key]]));

    const after = { ...before, ...changedIn(wanted), version: before.version + 1 };
    if (after.signUps === "code" && after.signUpCode === "") throw refusal("signUpCodeNeeded");
    await tx.insert(siteSettings).values(after).onConflictDoUpdate({ target: siteSettings.id, set: after });
    if (changed.includes("noticeUntil") && after.noticeUntil !== null)
      await scheduleJob(runtime, tx, endNoticeJob, { key: "site", input: {}, dueAt: after.noticeUntil });
    await record(runtime, tx, request, null, {
      change: { action: "settings", from: changedIn(before), to: changedIn(after) },
    });
    tx.afterCommit(() => runtime.bus.publish(settingsTopic));
  });
}

/** With the sign-up code, and so for admins alone. */
export async function currentSettings({
  db,
  now,
}: Runtime): Promise<Site & Pick<SiteSettings, "contact" | "houseRules" | "signUpCode">> {
  const settings = await readSiteSettings(db);
  const { contact, houseRules, signUpCode } = settings;
  return { ...siteOf(settings, now()), contact, houseRules, signUpCode };
}
