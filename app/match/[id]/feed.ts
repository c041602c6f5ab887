import type { TimeSync } from "@/app/_shell/use-now";
import type { Seat } from "@/engine/rules/seat";
import type { MatchMessage, MatchView } from "@/server/site/api-types";

/** `heardVersion` is the highest that anything has mentioned. While the view is behind it, a message was lost. */
export type Feed = { view: MatchView; heardVersion: number; sync: TimeSync; away: readonly Seat[] };

export type FeedEvent = (MatchMessage | { type: "answer"; version: number }) & { at: number };

export function startFeed(view: MatchView): Feed {
  return { view, heardVersion: view.version, sync: { time: Date.parse(view.now), takenAt: null }, away: [] };
}

export function advanceFeed(feed: Feed, event: FeedEvent): Feed {
  const { view } = feed;
  // A newer server may send kinds of message that this page does not know, and those need not have a version.
  const version = (event.type === "view" ? event.view.version : event.version) ?? view.version;
  const heard = { ...feed, heardVersion: Math.max(feed.heardVersion, version) };
  const syncTo = (now: string): TimeSync => ({ time: Date.parse(now), takenAt: event.at });

  switch (event.type) {
    case "view":
      return version < view.version ? heard : { ...heard, view: event.view, sync: syncTo(event.view.now) };
    case "beat":
      return { ...heard, sync: syncTo(event.now), away: event.away };
    case "shot": {
      if (version !== view.version + 1) return heard;
      const { shot, turn, clock } = event;
      const sync = clock ? syncTo(clock.startedAt) : feed.sync;
      const away = feed.away.filter((seat) => seat !== shot.seat);
      return { ...heard, sync, away, view: { ...view, version, turn, clock, shots: [...view.shots, shot] } };
    }
    default:
      return heard;
  }
}

/** The last shot comes a moment before the view that ends the match, and that view can be lost like any message. */
export function isBehind({ view, heardVersion }: Feed): boolean {
  return heardVersion > view.version || (view.phase === "battle" && view.turn === null);
}
