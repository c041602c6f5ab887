"use client";

import type { ReactNode } from "react";
import { useOnDemand } from "@/app/_shell/use-on-demand";
import type { MatchView } from "@/server/site/api-types";

const load = (): Promise<typeof import("./after-match")> => import("./after-match");

/** Most matches are in no tournament, so the match page loads this part only when it is shown. */
export function BackToTournament({ view }: { view: MatchView }): ReactNode {
  const loaded = useOnDemand(load, true);
  return loaded && <loaded.AfterMatch view={view} />;
}
