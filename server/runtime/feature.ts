import type { TRPCRouterRecord } from "@trpc/server";
import type { Chore } from "./chores";
import type { Registration } from "./hooks";
import type { Job } from "./jobs";
import type { Runtime } from "./runtime";

/** What one folder adds to the site. `server/features.ts` lists them all. */
export type Feature = {
  /** By area, such as `lobby` in `lobby.join`. Several features may add to one area. */
  procedures?: Record<string, TRPCRouterRecord>;
  hooks?: readonly Registration[];
  jobs?: readonly Job<unknown>[];
  chores?: readonly Chore[];
  /** Runs before the site takes its first request. */
  start?(runtime: Runtime): Promise<void>;
};
