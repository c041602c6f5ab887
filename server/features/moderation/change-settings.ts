import {
  lockSiteSettings,
  readSiteSettings,
  type SiteSettings,
  settingsTopic,
  storeSiteSettings,
} from "@/server/core/site/settings";
import { type Site, siteOf } from "@/server/core/site/view-site";
import { type Job, scheduleJob } from "@/server/runtime/jobs";
import type { Runtime } from "@/server/runtime/runtime";
import { inTransaction } from "@/server/runtime/transaction";
import { authorize, logAndNotify } from "./act";
import type { OwnChange } from "./changes";
import type { StaffRequest } from "./hooks";
import type { SettingsChange } from "./logged-settings";
import { moderationRefusals } from "./refusals";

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
    const before = await lockSiteSettings(tx);
    const changed = (Object.keys(wanted) as (keyof SettingsChange)[]).filter(
      (key) => wanted[key] !== undefined && wanted[key] !== before[key],
    );
    if (changed.length === 0) return;
    const changedIn = (settings: SettingsChange): SettingsChange =>
      Object.fromEntries(changed.map((key) => [key, settings[key]]));

    const after = { ...before, ...changedIn(wanted), version: before.version + 1 };
    if (after.signUps === "code" && after.signUpCode === "") throw moderationRefusals.signUpCodeNeeded();
    await storeSiteSettings(runtime, tx, after);
    if (changed.includes("noticeUntil") && after.noticeUntil !== null)
      await scheduleJob(runtime, tx, endNoticeJob, { key: "site", input: {}, dueAt: after.noticeUntil });
    const change: OwnChange = { action: "settings", from: changedIn(before), to: changedIn(after) };
    await logAndNotify(runtime, tx, request, null, { change });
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
