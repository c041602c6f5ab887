import { isDeepStrictEqual } from "node:util";
import { instantText } from "@/db/schema/columns";
import type { Runtime } from "@/server/runtime/runtime";
import { sharedWatch } from "@/server/runtime/shared-watch";
import { cachedSiteSettings, type SiteSettings, settingsTopic } from "./settings";

export type SiteNotice = { text: string; until: string | null };

/** What anyone may know of the settings. It is built field by field, so that the sign-up code cannot slip in. */
export type Site = Pick<SiteSettings, "version" | "name" | "line" | "signUps" | "guests" | "chat"> & {
  notice: SiteNotice | null;
};

export function siteOf(settings: SiteSettings, now: number): Site {
  const { version, name, line, signUps, guests, chat, notice: text, noticeUntil: until } = settings;
  const isShown = text !== null && (until === null || now < until);
  const notice = isShown ? { text, until: until === null ? null : instantText(until) } : null;
  return { version, name, line, notice, signUps, guests, chat };
}

export async function viewSite(runtime: Runtime): Promise<Site> {
  return siteOf(await cachedSiteSettings(runtime), runtime.now());
}

export const watchSite = sharedWatch<Site>({
  topicOf: () => settingsTopic,
  async read(runtime, _, last) {
    const site = await viewSite(runtime);
    return last && isDeepStrictEqual(site, last) ? last : site;
  },
  restMs: () => 0,
});

/** These can be long, so they are not sent with every page. */
export async function aboutSite(runtime: Runtime): Promise<Pick<SiteSettings, "contact" | "houseRules">> {
  const { contact, houseRules } = await cachedSiteSettings(runtime);
  return { contact, houseRules };
}
