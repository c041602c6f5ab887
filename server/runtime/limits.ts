import { createHmac } from "node:crypto";
import { RateLimiterDrizzle, RateLimiterMemory, RateLimiterRes } from "rate-limiter-flexible";
import { rateLimits } from "@/db/schema/rate-limits";
import type { Refusal } from "@/server/words/refusal";
import { timeToWait } from "@/words/durations";
import type { Message } from "@/words/message";
import { inTurn } from "./in-turn";
import { perRuntime } from "./per-runtime";
import { trafficRefusals } from "./refusals";
import type { Runtime } from "./runtime";

/**
 * How often something may be done. docs/security.md states each limit. Those for an address leave room for forty people
 * behind it. None is for an account alone unless it is signed in, or a stranger could lock its owner out.
 */
export type Limit = {
  /** Its counts are stored under this. */
  name: string;
  points: number;
  seconds: number;
  /** A shared limit is counted in the database, for all processes together. The others are too frequent for that. */
  isShared: boolean;
  refusal(values: { wait: Message }): Refusal;
};

export const trafficLimits = {
  download: { name: "download", points: 600, seconds: 60, isShared: false, refusal: trafficRefusals.downloadsTooOften },
  page: { name: "page", points: 2400, seconds: 60, isShared: false, refusal: trafficRefusals.pagesTooOften },
  call: { name: "call", points: 3000, seconds: 10, isShared: false, refusal: trafficRefusals.callsTooOften },
  message: { name: "message", points: 1000, seconds: 10, isShared: false, refusal: trafficRefusals.messagesTooOften },
} satisfies Record<string, Limit>;

const limitersOf = perRuntime(() => new Map<Limit, RateLimiterDrizzle | RateLimiterMemory>());

function limiterFor(runtime: Runtime, limit: Limit): RateLimiterDrizzle | RateLimiterMemory {
  const limiters = limitersOf(runtime);
  const known = limiters.get(limit);
  if (known) return known;
  const terms = { keyPrefix: limit.name, points: limit.points, duration: limit.seconds };
  const limiter = limit.isShared
    ? new RateLimiterDrizzle({ ...terms, storeClient: runtime.db, schema: rateLimits })
    : new RateLimiterMemory(terms);
  limiters.set(limit, limiter);
  return limiter;
}

/** What is stored in place of an address, so that the database and its backups hold nobody's. */
export function keyedHash({ config }: Runtime, key: string): string {
  return createHmac("sha256", config.authSecret).update(key).digest("base64url");
}

function storedKey(runtime: Runtime, limit: Limit, key: string): string {
  return limit.isShared ? keyedHash(runtime, key) : key;
}

/** Counts one use, and refuses it if it is one too many. */
export async function countAgainstLimit(runtime: Runtime, limit: Limit, key: string): Promise<void> {
  if (!runtime.config.limitsApply) return;
  const count = (): Promise<unknown> => limiterFor(runtime, limit).consume(storedKey(runtime, limit, key));
  try {
    // A room full of players behind one address all write the same row.
    await (limit.isShared ? inTurn(runtime, `limit:${limit.name} ${key}`, count) : count());
  } catch (error) {
    if (!(error instanceof RateLimiterRes)) throw error;
    throw limit.refusal({ wait: timeToWait(error.msBeforeNext) });
  }
}

export async function resetLimit(runtime: Runtime, limit: Limit, key: string): Promise<void> {
  if (runtime.config.limitsApply) await limiterFor(runtime, limit).delete(storedKey(runtime, limit, key));
}

/** How many may be open at once, on each process. */
export const caps = { sockets: 400, subscriptions: 20, streams: 200 };

const overCap = {
  sockets: trafficRefusals.tooManySockets,
  subscriptions: trafficRefusals.tooManySubscriptions,
  streams: trafficRefusals.tooManyStreams,
};

const heldOf = perRuntime(() => new Map<string, number>());

/** Takes one of a capped number of places. Returns the function that gives it back, which may be called twice. */
export function takeSlot(runtime: Runtime, name: keyof typeof caps, holder: string): () => void {
  const held = heldOf(runtime);
  const key = `${name} ${holder}`;
  const count = held.get(key) ?? 0;
  if (runtime.config.limitsApply && count >= caps[name]) throw overCap[name]({ most: caps[name] });
  held.set(key, count + 1);
  let isHeld = true;
  return () => {
    const left = (held.get(key) ?? 0) - Number(isHeld);
    isHeld = false;
    if (left > 0) held.set(key, left);
    else held.delete(key);
  };
}
