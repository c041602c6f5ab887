// The places on the match page that other features fill. app/match-features.ts lists what goes in each.

import type { ComponentType } from "react";
import { createContext, use } from "react";
import type { Action } from "@/app/_api/use-action";
import type { MatchView } from "@/server/site/api-types";
import type { MatchState } from "./use-match";

type Panel<More = object> = ComponentType<{ view: MatchView } & More>;

/** Buttons that are busy together, and share one place for a failure. */
export type WayOnProps = { view: MatchView; action: Action };

/** What depends on the feature that started the match. */
export type Starter = {
  /** The ways on from a result. */
  afterResult: readonly ComponentType<WayOnProps>[];
  /** The ways on from a match that was called off. Without any, there is a link to the lobby. */
  afterCallOff?: readonly ComponentType<WayOnProps>[];
  /** A sentence to add where the page has seen the match called off just now. */
  JustCalledOff?: ComponentType<WayOnProps>;
  /** Why it calls a match off itself. */
  whyAnnulled?: string;
  /** In place of the plain button that leaves before the battle, where that has a price. */
  Leave?: ComponentType<{ leave(): Promise<void> }>;
};

/** Each panel renders nothing for a match that does not concern it. */
export type MatchPanels = {
  besideTurn: readonly Panel[];
  /** In place of the turn, for a player whose anytime hunt is over. */
  huntOver: readonly Panel[];
  /** For the players, over the page. */
  overlays: readonly ComponentType<{ live: MatchState }>[];
  /** Under the result's headline. */
  resultNews: readonly Panel[];
  resultFoot: readonly Panel[];
  /** By the match's `origin`. */
  starters: Partial<Record<string, Starter>>;
};

export const PanelsContext = createContext<MatchPanels | null>(null);

export function usePanels({ origin }: MatchView): MatchPanels & Starter {
  const panels = use(PanelsContext);
  if (!panels) throw new Error("usePanels needs the match page around it.");
  return { afterResult: [], ...panels, ...panels.starters[origin] };
}
