import { isDeepStrictEqual } from "node:util";
import { fire } from "@/engine/rules/fire";
import { isLive } from "@/engine/rules/match";
import { viewClock } from "@/engine/rules/view";
import type { ShotEvent } from "@/server/runtime/bus";
import type { Runtime } from "@/server/runtime/runtime";
import { knownDowntimeMs } from "./downtime";
import { cachedMatch, rememberMatch } from "./load-match";

/**
 * Plays a shot that another process has stored on this one's copy of the match. Otherwise, when two players are on two
 * processes, every shot would find its copy out of date and read the match again.
 */
export function followShot(runtime: Runtime, id: string, { version, index, shot, clock }: ShotEvent): void {
  const cached = cachedMatch(runtime, id);
  if (!clock || cached?.version !== version - 1 || cached.downtimeMs !== knownDowntimeMs(runtime)) return;
  const next = fire(cached.match, { seat: shot.seat, cell: shot.cell, index }, Date.parse(clock.startedAt));
  if (next.ok && isLive(next.value) && isDeepStrictEqual(viewClock(next.value), clock))
    rememberMatch(runtime, { ...cached, version, match: next.value });
}
