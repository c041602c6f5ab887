import type { Phrase } from "@/engine/chat/phrases";
import { type Seat, seats } from "@/engine/rules/seat";
import type { Shot } from "@/engine/rules/shot";
import type { MatchMessage, MatchView } from "@/server/site/api-types";

/** Everything that the page has learned of a match. */
export type Feed = {
  view: MatchView;
  /** The highest version that anything has mentioned. While the view is behind it, a message was lost. */
  heardVersion: number;
  away: readonly Seat[];
  /** Those who were away at some time and are no longer. */
  returned: readonly Seat[];
  /** How much time the server last added to the clock after being down, and how many shots had been fired by then. */
  timeGivenBack: { ms: number; index: number } | null;
  /** The latest phrase of each seat that has said one, in the order in which they came. */
  said: readonly { seat: Seat; phrase: Phrase; at: number }[];
};

/** The answer to a shot of the viewer's hunt. No message tells of that until it lands. */
type Hunted = { type: "hunted"; index: number; shot: Shot; version?: never };

export type FeedEvent = (MatchMessage | { type: "answer"; version: number } | Hunted) & { at: number };

export function startFeed(view: MatchView): Feed {
  return { view, heardVersion: view.version, away: [], returned: [], timeGivenBack: null, said: [] };
}

/** The server's time when it sent the message, if the message tells it. */
export function timeIn(message: MatchMessage): string | undefined {
  if (message.type === "view") return message.view.now;
  if (message.type === "beat") return message.now;
  return message.type === "shot" ? message.clock?.startedAt : undefined;
}

function withAway(feed: Feed, away: readonly Seat[]): Feed {
  const returned = seats.filter((seat) => !away.includes(seat) && [...feed.away, ...feed.returned].includes(seat));
  return { ...feed, away, returned };
}

/**
 * How much time the server has added to the clock after an outage. It compares the views' downtime totals, since a shot
 * that waited through the outage may already have changed the clock.
 */
function timeGivenBack({ view: before, timeGivenBack: earlier }: Feed, after: MatchView): Feed["timeGivenBack"] {
  const index = after.shots.length;
  // Time that was given back while fleets were being placed is no news once the battle has begun.
  if (!after.clock || before.phase !== after.phase) return earlier;
  const ms = after.downtimeMs - before.downtimeMs;
  // Amounts with no shot between them add up, since a server that cannot store moves gives time back in steps.
  return ms > 0 ? { ms: ms + (earlier?.index === index ? earlier.ms : 0), index } : earlier;
}

export function advanceFeed(feed: Feed, event: FeedEvent): Feed {
  const { view } = feed;
  // A newer server may send kinds of message that this page does not know, and those need not have a version.
  const version = (event.type === "view" ? event.view.version : event.version) ?? view.version;
  const heard = { ...feed, heardVersion: Math.max(feed.heardVersion, version) };

  switch (event.type) {
    case "view":
      if (version < view.version) return heard;
      return {
        ...heard,
        // Views of one version can differ in the viewer's own hunt, which only grows.
        view: {
          ...event.view,
          hunt: (view.hunt?.length ?? 0) > (event.view.hunt?.length ?? 0) ? view.hunt : event.view.hunt,
        },
        timeGivenBack: timeGivenBack(feed, event.view),
      };
    case "hunted":
      return view.hunt?.length === event.index
        ? { ...heard, view: { ...view, hunt: [...view.hunt, event.shot] } }
        : heard;
    case "chat":
      return { ...heard, said: [...feed.said.filter(({ seat }) => seat !== event.seat), event] };
    case "beat":
      return withAway(heard, event.away);
    case "shot": {
      if (version !== view.version + 1) return heard;
      const { shot, turn, clock } = event;
      return {
        ...withAway(
          heard,
          feed.away.filter((seat) => seat !== shot.seat),
        ),
        view: { ...view, version, turn, clock, shots: [...view.shots, shot] },
      };
    }
    default:
      return heard;
  }
}

/**
 * Whether the page has missed a message. A live battle with nobody to fire counts too: its last shot has arrived, but
 * the view that ends the match has not.
 */
export function isBehind({ view, heardVersion }: Feed): boolean {
  return heardVersion > view.version || (view.phase === "battle" && view.turn === null && view.pace !== "anytime");
}
