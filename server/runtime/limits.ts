import { createHmac } from "node:crypto";
import { RateLimiterDrizzle, RateLimiterMemory, RateLimiterRes } from "rate-limiter-flexible";
import { rateLimits } from "@/db/schema/rate-limits";
import { perRuntime } from "./per-runtime";
import { Refusal, waitText } from "./refusal";
import type { Runtime } from "./runtime";

/** A shared limit is counted in the database, for all processes together. The others are too frequent for that. */
type Limit = { of: string; points: number; seconds: number; isShared: boolean };

/**
 * Those for an address leave room for forty people behind it. None is for an account alone unless it is signed in,
 * or a stranger could lock its owner out. docs/security.md states each.
 */
export const limits = {
  signIn: { of: "sign-ins from this address", points: 400, seconds: 900, isShared: true },
  guess: { of: "wrong tries for this name", points: 10, seconds: 900, isShared: true },
  signUp: { of: "sign-ups from this address", points: 300, seconds: 3600, isShared: true },
  guest: { of: "guests from this address", points: 300, seconds: 3600, isShared: true },
  invitation: { of: "invitations", points: 40, seconds: 600, isShared: true },
  computer: { of: "matches against the computer", points: 60, seconds: 600, isShared: true },
  review: { of: "new reviews from this address", points: 200, seconds: 600, isShared: true },
  download: { of: "downloads from this address", points: 600, seconds: 60, isShared: false },
  page: { of: "pages asked for from this address", points: 2400, seconds: 60, isShared: false },
  call: { of: "calls from this address", points: 3000, seconds: 10, isShared: false },
  message: { of: "messages on this socket", points: 1000, seconds: 10, isShared: false },
} satisfies Record<string, Limit>;

export type LimitName = keyof typeof limits;

const limitersOf = perRuntime(() => new Map<LimitName, RateLimiterDrizzle | RateLimiterMemory>());

function limiterFor(runtime: Runtime, name: LimitName): RateLimiterDrizzle | RateLimiterMemory {
  const limiters = limitersOf(runtime);
  const known = limiters.get(name);
  if (known) return known;
  const { points, seconds, isShared } = limits[name];
  const terms = { keyPrefix: name, points, duration: seconds };
  const limiter = isShared
    ? new RateLimiterDrizzle({ ...terms, storeClient: runtime.db, schema: rateLimits })
    : new RateLimiterMemory(terms);
  limiters.set(name, limiter);
  return limiter;
}

/** What is stored is a keyed hash, so that the database and its backups hold nobody's address. */
function storedKey({ config }: Runtime, name: LimitName, key: string): string {
  return limits[name].isShared ? createHmac("sha256", config.authSecret).update(key).digest("base64url") : key;
}

/** Counts one use, and refuses it if it is one too many. */
export async function spend(runtime: Runtime, name: LimitName, key: string): Promise<void> {
  if (!runtime.config.limitsApply) return;
  try {
    await limiterFor(runtime, name).consume(storedKey(runtime, name, key));
  } catch (error) {
    if (!(error instanceof RateLimiterRes)) throw error;
    throw new Refusal("rate_limited", `Too many ${limits[name].of}. Try again in ${waitText(error.msBeforeNext)}.`);
  }
}

export async function forgive(runtime: Runtime, name: LimitName, key: string): Promise<void> {
  if (runtime.config.limitsApply) await limiterFor(runtime, name).delete(storedKey(runtime, name, key));
}

/** How many may be open at once, on each process. */
export const caps = {
  sockets: { of: "sockets from this address", most: 400 },
  subscriptions: { of: "subscriptions on this socket", most: 20 },
  streams: { of: "subscriptions over HTTP from this address", most: 200 },
};

const heldOf = perRuntime(() => new Map<string, number>());

/** Takes one of a capped number of places. Returns the function that gives it back, which may be called twice. */
export function hold(runtime: Runtime, name: keyof typeof caps, holder: string): () => void {
  const held = heldOf(runtime);
  const key = `${name} ${holder}`;
  const count = held.get(key) ?? 0;
  if (runtime.config.limitsApply && count >= caps[name].most) {
    throw new Refusal("rate_limited", `Too many ${caps[name].of}: the limit is ${caps[name].most}. Close one first.`);
  }
  held.set(key, count + 1);
  let isHeld = true;
  return () => {
    const left = (held.get(key) ?? 0) - Number(isHeld);
    isHeld = false;
    if (left > 0) held.set(key, left);
    else held.delete(key);
  };
}
