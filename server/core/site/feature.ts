import type { Feature } from "@/server/runtime/feature";
import { siteProcedures } from "./router";
import { recheckSiteSettings } from "./settings";

export const siteCore = {
  procedures: { site: siteProcedures },
  chores: [{ name: "site settings", everyMs: 30_000, run: recheckSiteSettings }],
} satisfies Feature;
