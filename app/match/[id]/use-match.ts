import { useCallback, useEffect, useReducer, useState } from "react";
import { api, untilAnswered } from "@/app/_api/client";
import { messageFor } from "@/app/_api/failures";
import type { TimeSync } from "@/app/_shell/use-now";
import type { Cell } from "@/engine/rules/cell";
import type { Placement } from "@/engine/rules/placement";
import type { Seat } from "@/engine/rules/seat";
import type { MatchView } from "@/server/site/api-types";
import { advanceFeed, isBehind, startFeed } from "./feed";

export type MatchState = {
  view: MatchView;
  sync: TimeSync;
  /** The other people who have no connection. */
  away: readonly Seat[];
  /** Fired at, and not yet answered. */
  pending: Cell | null;
  /** Why the last thing that the player tried did not happen. It lasts until the next shot. */
  fault: string | null;
  showFault(fault: string | null): void;
  place(fleet: readonly Placement[]): Promise<void>;
  fire(cell: Cell): Promise<void>;
  resign(): Promise<void>;
};

/** How long a message may trail the news of it before it counts as lost. */
const lostAfterMs = 500;

export function useMatch(initial: MatchView): MatchState {
  const { id } = initial;
  const [feed, dispatch] = useReducer(advanceFeed, initial, startFeed);
  const [fired, setFired] = useState<{ cell: Cell; index: number } | null>(null);
  const [fault, setFault] = useState<{ text: string; index: number } | null>(null);
  const index = feed.view.shots.length;

  const show = useCallback((view: MatchView) => dispatch({ type: "view", view, at: performance.now() }), []);
  const reload = useCallback(() => api().match.get.query({ id }, untilAnswered()).then(show), [id, show]);

  useEffect(
    () =>
      api().match.watch.subscribe({ id }, { onData: (message) => dispatch({ ...message, at: performance.now() }) })
        .unsubscribe,
    [id],
  );

  useEffect(() => {
    if (!isBehind(feed)) return;
    const timer = setTimeout(reload, lostAfterMs);
    return () => clearTimeout(timer);
  }, [feed, reload]);

  const showFault = (text: string | null): void => setFault(text ? { text, index } : null);

  /** The server answers a command that it has already carried out, so each is sent until it is answered. */
  async function send<Answer>(command: () => Promise<Answer>, onAnswer: (answer: Answer) => void): Promise<void> {
    setFault(null);
    try {
      onAnswer(await command());
    } catch (error) {
      setFired(null);
      showFault(messageFor(error));
      await reload();
    }
  }

  return {
    view: feed.view,
    sync: feed.sync,
    away: feed.view.endedAt ? [] : feed.away.filter((seat) => seat !== feed.view.you),
    pending: fired?.index === index && feed.view.phase === "battle" ? fired.cell : null,
    fault: fault?.index === index ? fault.text : null,
    showFault,
    place: (fleet) => send(() => api().match.place.mutate({ id, fleet }, untilAnswered()), show),
    resign: () => send(() => api().match.resign.mutate({ id }, untilAnswered()), show),
    fire(cell) {
      setFired({ cell, index });
      return send(
        () => api().match.fire.mutate({ id, cell, index }, untilAnswered()),
        ({ version }) => dispatch({ type: "answer", version, at: performance.now() }),
      );
    },
  };
}
