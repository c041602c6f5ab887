"use client";

import { type ReactNode, useEffect } from "react";
import { useWords } from "#words";
import { matchTitle } from "@/app/_features/matches/words";
import { DeferredPart, deferred } from "@/app/_shell/deferred";
import { useHold } from "@/app/_shell/holds";
import { SiteTitle } from "@/app/_shell/site";
import { useWakeLock } from "@/app/_shell/use-wake-lock";
import { Each } from "@/components/ui/each";
import type { MatchView } from "@/server/site/api-types";
import { Announcer } from "./announcer";
import { Battle } from "./battle";
import type { MatchPanels } from "./panels";
import { PanelsContext } from "./panels";
import { Placing } from "./placing";
import { useEvidence } from "./use-evidence";
import { useHuntPace } from "./use-hunt-pace";
import { useLostSeat } from "./use-lost-seat";
import { useMatch } from "./use-match";
import { alertOf } from "./words";

/** A player has no use for it. */
const spectating = deferred(async () => (await import("./spectating")).Spectating);

export function LiveMatch({ initial, panels }: { initial: MatchView; panels: MatchPanels }): ReactNode {
  const t = useWords();
  const heard = useMatch(initial);
  const live = useHuntPace(heard);
  const { view } = live;
  const { phase, you } = view;
  useEvidence(heard.view);
  const hasLostSeat = useLostSeat(view);
  const isUnderWay = view.endedAt === null && (view.pace !== "anytime" || view.turn !== null);
  useWakeLock(isUnderWay);
  useHold("reload", isUnderWay && you !== null);
  // biome-ignore lint/correctness/useExhaustiveDependencies: each phase has its news at the top, and a phone may be scrolled down
  useEffect(() => void scrollTo(0, 0), [phase]);
  const hasShots = view.shots.length > 0 || Boolean(view.hunt?.length);
  useEffect(() => {
    if (hasShots) panels.result.preload();
  }, [hasShots, panels]);

  function table(): ReactNode {
    if (phase === "aborted")
      return <DeferredPart key="off" of={panels.calledOff} props={{ view, justNow: initial.phase !== "aborted" }} />;
    if (you === null) return <DeferredPart of={spectating} props={{ live, hasLostSeat }} />;
    return phase === "placing" ? <Placing live={live} you={you} /> : <Battle live={live} you={you} />;
  }

  return (
    <PanelsContext value={panels}>
      <SiteTitle>{[alertOf(t, view), matchTitle(t, view)].filter(Boolean).join(" · ")}</SiteTitle>
      {table()}
      <Announcer live={live} />
      {you !== null && <Each of={panels.overlays} live={live} />}
    </PanelsContext>
  );
}
