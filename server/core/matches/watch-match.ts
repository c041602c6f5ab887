import { isLive, isRunning } from "@/engine/rules/match";
import { type Seat, seats } from "@/engine/rules/seat";
import { comeOnline, onlineAmong } from "@/server/core/users/presence";
import type { Viewer } from "@/server/core/users/session";
import type { ChatEvent, ShotEvent } from "@/server/runtime/bus";
import { crowdBus } from "@/server/runtime/crowd-bus";
import type { EventQueue } from "@/server/runtime/event-queue";
import { openEventQueue } from "@/server/runtime/event-queue";
import type { Runtime } from "@/server/runtime/runtime";
import { sharedRead } from "@/server/runtime/shared-read";
import { followShot } from "./follow-shot";
import { cachedMatch, loadMatch, loadMatchShared } from "./load-match";
import { type Holder, type StoredMatch, seatOf, userIdsOf } from "./stored-match";
import { type MatchView, viewFor } from "./view";

/** `away` has the seats of the people who have no connection. */
type Beat = { type: "beat"; version: number; now: string; away: Seat[] };
export type MatchMessage = { type: "view"; view: MatchView } | ShotEvent | Beat | ChatEvent;

const beatMs = 5000;

/** When a match has had no event for a while, one may have been lost, or a player may have gone. One check serves all its watchers. */
const checkQuietMatch = sharedRead(beatMs / 2, async (runtime, id: string) => {
  const stored = await loadMatch(runtime, id);
  const online = await onlineAmong(runtime, userIdsOf(stored));
  const isAway = ({ kind, id: userId }: Holder): boolean => kind !== "computer" && !online.includes(userId);
  return { stored, away: seats.filter((seat) => isLive(stored.match) && isAway(stored.holders[seat])) };
});

/** An unknown match is refused here, since a generator would not run until the call had been accepted. */
export async function watchMatch(
  runtime: Runtime,
  viewer: Viewer | null,
  id: string,
  signal: AbortSignal | undefined,
): Promise<AsyncGenerator<MatchMessage>> {
  const known = cachedMatch(runtime, id) ?? (await loadMatchShared(runtime, id));
  const isPlayer = seatOf(known, viewer?.id) !== null;
  return messagesOf(
    runtime,
    viewer,
    id,
    () => openEventQueue(isPlayer ? runtime.bus : crowdBus(runtime), `match:${id}`, signal),
    signal,
  );
}

/** Yields a shot as it is if it is the watcher's next version. Any other change, or a gap, yields a whole view. */
async function* messagesOf(
  runtime: Runtime,
  viewer: Viewer | null,
  id: string,
  listen: () => EventQueue,
  signal: AbortSignal | undefined,
): AsyncGenerator<MatchMessage> {
  const events = listen();
  let goOffline = (): void => {};
  try {
    let shown = await loadMatch(runtime, id);
    if (viewer && seatOf(shown, viewer.id) !== null) goOffline = await comeOnline(runtime, viewer.id);
    let version = shown.version;
    yield { type: "view", view: viewFor(runtime, shown, viewer) };

    for (;;) {
      const event = await events.next(beatMs);
      if (signal?.aborted) return;
      if (event?.version !== undefined && event.version <= version) continue;
      if (event?.type === "chat") {
        if (seatOf(shown, viewer?.id) !== null) yield event;
        continue;
      }

      const isNextShot = event?.type === "shot" && event.version === version + 1;
      if (isNextShot) {
        version = event.version;
        followShot(runtime, id, event);
        yield event;
        // A null turn means that a live match has ended, so a view follows. An anytime match's end has its own event.
        if (event.turn !== null || shown.match.hunts) continue;
      }

      const silence = !event && isRunning(shown.match) ? await checkQuietMatch(runtime, id) : null;
      const latest = event ? await catchUp(runtime, id, event.version) : (silence?.stored ?? shown);
      if (isNextShot || latest.version > version) {
        shown = latest;
        version = latest.version;
        yield { type: "view", view: viewFor(runtime, latest, viewer) };
      } else if (!event) {
        yield { type: "beat", version, now: new Date(runtime.now()).toISOString(), away: silence?.away ?? [] };
      }
    }
  } finally {
    goOffline();
    events.close();
  }
}

/** The match at `version` or later. With no version to go by, only the database can tell. */
async function catchUp(runtime: Runtime, id: string, version: number | undefined): Promise<StoredMatch> {
  const cached = cachedMatch(runtime, id);
  if (version !== undefined && cached && cached.version >= version) return cached;
  const shared = await loadMatchShared(runtime, id);
  return shared.version >= (version ?? 0) ? shared : loadMatchShared(runtime, id);
}
