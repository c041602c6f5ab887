import { isLive } from "@/engine/rules/match";
import type { Viewer } from "../accounts/session";
import type { ShotEvent } from "../runtime/bus";
import { openInbox } from "../runtime/inbox";
import type { Runtime } from "../runtime/runtime";
import { guessMatch, loadMatch, loadMatchShared } from "./load-match";
import type { StoredMatch } from "./stored-match";
import { type MatchView, viewFor } from "./view";

export type MatchMessage =
  { type: "view"; view: MatchView } | ShotEvent | { type: "beat"; version: number; now: string };

const beatMs = 5000;

/** A shot that follows the watcher's version goes out as it is. Anything else, a lost event included, ends in a view. */
export async function* watchMatch(
  runtime: Runtime,
  viewer: Viewer | null,
  id: string,
  signal: AbortSignal | undefined,
): AsyncGenerator<MatchMessage> {
  const inbox = openInbox(runtime.bus, `match:${id}`, signal);
  try {
    let shown = await loadMatch(runtime, id);
    let version = shown.version;
    yield { type: "view", view: viewFor(runtime, shown, viewer) };

    for (;;) {
      const event = await inbox.next(beatMs);
      if (signal?.aborted) return;
      if (event?.version !== undefined && event.version <= version) continue;

      const isNextShot = event?.type === "shot" && event.version === version + 1;
      if (isNextShot) {
        version = event.version;
        yield event;
        if (event.turn !== null) continue;
      }

      const latest = event || isLive(shown.match) ? await catchUp(runtime, id, event?.version) : shown;
      if (isNextShot || latest.version > version) {
        shown = latest;
        version = latest.version;
        yield { type: "view", view: viewFor(runtime, latest, viewer) };
      } else if (!event) {
        yield { type: "beat", version, now: new Date(runtime.now()).toISOString() };
      }
    }
  } finally {
    inbox.close();
  }
}

/** The match at `version` or later. With no version to go by, only the database can tell. */
async function catchUp(runtime: Runtime, id: string, version: number | undefined): Promise<StoredMatch> {
  const guess = guessMatch(runtime, id);
  if (version !== undefined && guess && guess.version >= version) return guess;
  const shared = await loadMatchShared(runtime, id);
  return shared.version >= (version ?? 0) ? shared : loadMatchShared(runtime, id);
}
