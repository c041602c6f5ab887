/** @type {import("next").NextConfig} */
export default {
  agentRules: false,
  devIndicators: false,
  images: { unoptimized: true },
  poweredByHeader: false,
  experimental: { agentUpgrade: false },
  // `npm run typecheck` is the type check; repeating it here would only slow the first start.
  typescript: { ignoreBuildErrors: true },
  turbopack: { root: import.meta.dirname },
};
