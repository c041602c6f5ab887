"use client";

import type { ReactNode } from "react";
import type { MatchView } from "@/server/api/types";
import { Aborted } from "./aborted";
import { Battle } from "./battle";
import { Placing } from "./placing";
import { Spectating } from "./spectating";
import { useMatch } from "./use-match";

export function LiveMatch({ initial }: { initial: MatchView }): ReactNode {
  const live = useMatch(initial);
  const { view } = live;
  if (view.phase === "aborted") return <Aborted view={view} justNow={initial.phase !== "aborted"} />;
  if (view.you === null) return <Spectating live={live} />;
  return view.phase === "placing" ? <Placing live={live} you={view.you} /> : <Battle live={live} you={view.you} />;
}
