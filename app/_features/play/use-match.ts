import { useCallback, useEffect, useReducer, useState } from "react";
import { useWords } from "#words";
import { api, untilAnswered } from "@/app/_api/client";
import { useConnectionState } from "@/app/_api/connection-state";
import { messageFor, refusalIn } from "@/app/_api/failures";
import { noteServerTime } from "@/app/_api/server-clock";
import { useSubscription } from "@/app/_api/use-subscription";
import { useUnmountSignal } from "@/app/_api/use-unmount-signal";
import type { Cell } from "@/engine/rules/cell";
import type { Placement } from "@/engine/rules/placement";
import type { MatchMessage, MatchView } from "@/server/site/api-types";
import { advanceFeed, type Feed, isBehind, startFeed, timeIn } from "./feed";

export type MatchState = Omit<Feed, "heardVersion"> & {
  /** While this is true, the page cannot know how the clocks stand. */
  isDisconnected: boolean;
  /** Fired at, and not yet answered. */
  pending: readonly Cell[] | null;
  /** Why the last thing that the player tried has not happened. It lasts until the next shot. */
  fault: string | null;
  showFault(fault: string | null): void;
  place(fleet: readonly Placement[]): Promise<void>;
  fire(cell: Cell): Promise<void>;
  fireSalvo(cells: readonly Cell[]): Promise<void>;
  /** Ending a match is never sent again by itself, since the player may change their mind. It rejects if it fails. */
  resign(signal: AbortSignal | undefined): Promise<void>;
  /** Calls the match off, unless the battle has begun. */
  leave(): Promise<void>;
};

/** How long the feed may be behind before a message counts as lost and the match is fetched again. */
const lostAfterMs = 500;
/** How long a command may go unanswered before the player is told. */
const slowAfterMs = 3000;

export function useMatch(initial: MatchView): MatchState {
  const t = useWords();
  const { id } = initial;
  const [feed, dispatch] = useReducer(advanceFeed, initial, startFeed);
  const [fired, setFired] = useState<{ cells: readonly Cell[]; index: number } | null>(null);
  const [fault, setFault] = useState<{ text: string; moment: string } | null>(null);
  const signal = useUnmountSignal();
  const { view } = feed;
  const index = (view.hunt ?? view.shots).length;

  const receive = useCallback((message: MatchMessage) => {
    const time = timeIn(message);
    if (time) noteServerTime(Date.parse(time));
    dispatch({ ...message, at: performance.now() });
  }, []);
  const show = useCallback((next: MatchView) => receive({ type: "view", view: next }), [receive]);

  useSubscription(api().match.watch, { id }, { onData: receive });

  useEffect(() => {
    if (!isBehind(feed)) return;
    // If this fails, the next beat finds the feed still behind, and it is tried again.
    const timer = setTimeout(
      () =>
        api()
          .match.get.query({ id })
          .then(show, () => {}),
      lostAfterMs,
    );
    return () => clearTimeout(timer);
  }, [feed, id, show]);

  const showFault = (text: string | null, during = view): void =>
    setFault(text ? { text, moment: momentOf(during) } : null);

  /** Shows a refusal and fetches the match, since the page was often behind. The text stays up over the new view. */
  async function explain(text: string): Promise<void> {
    showFault(text);
    const current = await api()
      .match.get.query({ id })
      .catch(() => view);
    if (current === view) return;
    show(current);
    showFault(text, current);
  }

  /**
   * Runs a command and shows `whenSlow` if it takes long. Commands are resent until they are answered or the page is
   * left, which is safe because the server does not carry one out twice.
   */
  async function send(whenSlow: string, command: () => Promise<void>): Promise<void> {
    showFault(null);
    const slow = setTimeout(showFault, slowAfterMs, whenSlow);
    try {
      await command().finally(() => clearTimeout(slow));
      showFault(null);
    } catch (error) {
      if (signal()?.aborted) return;
      setFired(null);
      await explain(t.text(messageFor(error)));
    }
  }

  const others = (seats: Feed["away"]): Feed["away"] => (view.endedAt ? [] : seats.filter((seat) => seat !== view.you));
  return {
    ...feed,
    away: others(feed.away),
    returned: others(feed.returned),
    isDisconnected: useConnectionState().isLost,
    pending: fired?.index === index && view.phase === "battle" ? fired.cells : null,
    fault: fault?.moment === momentOf(view) ? fault.text : null,
    showFault,
    place: (fleet) =>
      send(t("play.fleetUnconfirmed"), () =>
        api().match.place.mutate({ id, fleet }, untilAnswered(signal())).then(show),
      ),
    fire(cell) {
      setFired({ cells: [cell], index });
      return send(t("play.shotUnconfirmed", { cell }), async () => {
        if (view.hunt) {
          const { shot } = await api().match.hunt.mutate({ id, cell, index }, untilAnswered(signal()));
          return dispatch({ type: "hunted", index, shot, at: performance.now() });
        }
        const { version } = await api().match.fire.mutate({ id, cell, index }, untilAnswered(signal()));
        dispatch({ type: "answer", version, at: performance.now() });
      });
    },
    fireSalvo(cells) {
      setFired({ cells, index });
      return send(t("play.salvoUnconfirmed"), async () => {
        const { version } = await api().match.salvo.mutate({ id, cells, index }, untilAnswered(signal()));
        dispatch({ type: "answer", version, at: performance.now() });
      });
    },
    resign: (until) => api().match.resign.mutate({ id }, { signal: until }).then(show),
    async leave() {
      showFault(null);
      try {
        show(await api().match.abort.mutate({ id }, { signal: signal() }));
      } catch (error) {
        const reason = refusalIn(error)?.reason;
        if (reason === "wrong_phase") await explain(t("play.tooLateToLeave"));
        else showFault(`${t("play.youHaveNotLeft")} ${t.text(messageFor(error))}`);
      }
    },
  };
}

/** It changes with the phase and with each shot. */
export function momentOf({ phase, shots }: MatchView): string {
  return `${phase} ${shots.length}`;
}
