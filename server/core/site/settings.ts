// What an admin sets from the site's own pages. Settings from the environment are in server/runtime/config.ts.

import { sql } from "drizzle-orm";
import type { Database } from "@/db/connection";
import { siteSettings } from "@/db/schema/site";
import { perRuntime } from "@/server/runtime/per-runtime";
import type { Runtime } from "@/server/runtime/runtime";
import type { Transaction } from "@/server/runtime/transaction";

export type SiteSettings = Omit<typeof siteSettings.$inferSelect, "id">;

export const settingsTopic = "site:settings";

const usualSettings: SiteSettings = {
  version: 0,
  name: "Flotilla",
  line: "",
  notice: null,
  noticeUntil: null,
  contact: "",
  houseRules: "",
  signUps: "open",
  signUpCode: "",
  guests: true,
  chat: true,
};

/** As they are stored now. For a transaction, and for a decision that is rare enough to afford a query. */
export async function readSiteSettings(db: Database): Promise<SiteSettings> {
  const [row] = await db.select().from(siteSettings);
  const { id: _, ...settings } = row ?? { id: true, ...usualSettings };
  return settings;
}

/** For a change. It locks the table, since the row may not be there yet. Plain reads do not wait for this lock. */
export async function lockSiteSettings(tx: Transaction): Promise<SiteSettings> {
  await tx.execute(sql`lock table ${siteSettings} in share row exclusive mode`);
  return readSiteSettings(tx);
}

export async function storeSiteSettings({ bus }: Runtime, tx: Transaction, settings: SiteSettings): Promise<void> {
  await tx.insert(siteSettings).values(settings).onConflictDoUpdate({ target: siteSettings.id, set: settings });
  tx.afterCommit(() => bus.publish(settingsTopic));
}

const cacheOf = perRuntime(({ bus }) => {
  const cache: { read: Promise<SiteSettings> | null } = { read: null };
  bus.subscribe(settingsTopic, () => {
    cache.read = null;
  });
  return cache;
});

/** A process reads them again only when it hears of a change, so that no page pays for a query. */
export function cachedSiteSettings(runtime: Runtime): Promise<SiteSettings> {
  const cache = cacheOf(runtime);
  cache.read ??= readSiteSettings(runtime.db).catch((error: unknown) => {
    cache.read = null;
    throw error;
  });
  return cache.read;
}

/** A safety net for a lost event. */
export async function recheckSiteSettings(runtime: Runtime): Promise<void> {
  const cached = await cachedSiteSettings(runtime);
  if ((await readSiteSettings(runtime.db)).version !== cached.version) runtime.bus.publish(settingsTopic);
}
