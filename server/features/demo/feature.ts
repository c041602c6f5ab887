import Credentials from "next-auth/providers/credentials";
import { findMember } from "@/server/core/users/find-member";
import { signInProviders } from "@/server/features/accounts/providers";
import type { Feature } from "@/server/runtime/feature";
import { demoVisitor } from "./names";

export const demo = {
  hooks: [
    signInProviders.on(({ config, db }) =>
      config.isDemo ? [Credentials({ id: "demo", credentials: {}, authorize: () => findMember(db, demoVisitor) })] : [],
    ),
  ],
  chores: [
    {
      name: "demo players",
      everyMs: 700,
      async run(runtime) {
        if (!runtime.config.isDemo) return;
        await (await import("./demo-bots")).moveDemoBots(runtime);
        await (await import("./demo-company")).moveDemoCompany(runtime);
      },
    },
  ],
  async start(runtime) {
    if (!runtime.config.isDemo) return;
    await (await import("./fill-demo")).fillDemo(runtime);
    await (await import("./demo-bots")).startDemoBots(runtime);
    await (await import("./demo-company")).startDemoCompany(runtime);
  },
} satisfies Feature;
