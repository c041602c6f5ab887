// The places on the match page that other features fill. app/match-features.ts and app/result-features.tsx list what goes in each.

import type { ComponentType } from "react";
import { createContext, use } from "react";
import type { Action } from "@/app/_api/use-action";
import type { Deferred } from "@/app/_shell/deferred";
import type { MatchView } from "@/server/site/api-types";
import type { Message } from "@/words/message";
import type { MatchState } from "./use-match";

/** Each renders nothing for a match that does not concern it. */
type Panel = ComponentType<{ view: MatchView }>;

/** What depends on the feature that started the match. */
export type Starter = {
  /** Why it calls a match off itself. */
  whyAnnulled?: Message;
  /** In place of the plain button that leaves before the battle, where that has a price. */
  Leave?: ComponentType<{ leave(): Promise<void> }>;
};

/** `justNow` says that the page has seen the match live. */
export type EndingProps = { view: MatchView; justNow?: boolean };

export type MatchPanels = {
  besideTurn: readonly Panel[];
  /** In place of the turn, for a player whose anytime hunt is over. */
  huntOver: readonly Panel[];
  /** For the players, over the page. */
  overlays: readonly ComponentType<{ live: MatchState }>[];
  /** By the match's `origin`. */
  starters: Partial<Record<string, Starter>>;
  /** The result, or why the match was called off. */
  ending: Deferred<EndingProps>;
};

/** Buttons that are busy together, and share one place for a failure. */
export type WayOnProps = { view: MatchView; action: Action };

/** Where a player can go from a match that has ended. */
export type WaysOn = {
  afterResult: readonly ComponentType<WayOnProps>[];
  /** Without any, there is a link to the lobby. */
  afterCallOff?: readonly ComponentType<WayOnProps>[];
  /** A sentence to add where the page has seen the match called off just now. */
  JustCalledOff?: ComponentType<WayOnProps>;
};

export type ResultPanels = {
  /** Under the result's headline. */
  news: readonly Panel[];
  foot: readonly Panel[];
  /** By the match's `origin`. */
  waysOn: Partial<Record<string, WaysOn>>;
};

export const PanelsContext = createContext<MatchPanels | null>(null);

export function usePanels({ origin }: MatchView): MatchPanels & Starter {
  const panels = use(PanelsContext);
  if (!panels) throw new Error("usePanels needs the match page around it.");
  return { ...panels, ...panels.starters[origin] };
}
