import { PHASE_PRODUCTION_BUILD } from "next/constants.js";

/** @type {import("next").NextConfig} */
const config = {
  agentRules: false,
  devIndicators: false,
  // Otherwise a title is streamed after its page, which is then without one when a screen reader announces it.
  htmlLimitedBots: /.*/,
  images: { unoptimized: true },
  poweredByHeader: false,
  // Minifying whole chunks makes a page's scripts smaller than minifying each module does.
  experimental: { agentUpgrade: false, turbopackMinifyBeforeChunking: false },
  // `npm run typecheck` is the type check; repeating it here would only slow the first start.
  typescript: { ignoreBuildErrors: true },
  turbopack: { root: import.meta.dirname },
};

/**
 * @param {string} phase
 * @returns {Promise<import("next").NextConfig>}
 */
export default async function configFor(phase) {
  if (phase !== PHASE_PRODUCTION_BUILD) return config;
  // Only a build has the scripts and the source. The package reads this file too.
  const { pageKeys } = await import("./scripts/page-keys.js");
  return { ...config, compiler: { defineServer: { FLOTILLA_PAGE_KEYS: JSON.stringify(await pageKeys()) } } };
}
