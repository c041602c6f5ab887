"use client";

import { Lightbulb, X } from "lucide-react";
import { type ReactNode, useEffect, useEffectEvent } from "react";
import { useWords } from "#words";
import { type HintName, hintNames } from "@/app/_shell/preferences";
import { usePreferences } from "@/app/_shell/preferences-context";
import { Button } from "@/components/ui/button";
import type { Seat } from "@/engine/rules/seat";
import { shotsBy } from "@/engine/rules/shot";
import type { MatchView } from "@/server/site/api-types";
import { duration } from "@/words/durations";
import type { Words } from "@/words/words";

/** Each hint goes by itself once the player is past it. */
function hintFor(
  t: Words,
  { phase, shots, clock, control }: MatchView,
  you: Seat,
): { name: HintName; text: string } | null {
  const fired = shotsBy(you, shots).length;
  if (phase !== "battle") return null;
  if (fired < 2) return { name: "fire", text: t("play.fireHint") };
  if (fired < 4 && clock && control)
    return {
      name: "clock",
      text: t("play.clockHint", { time: duration(control.shotMs) }),
    };
  return null;
}

/** For a player's first match on this device. It stands after the board, so that it covers nothing and moves no cell. */
export function Hint({ view, you }: { view: MatchView; you: Seat }): ReactNode {
  const t = useWords();
  const [{ hintsSeen }, prefer] = usePreferences();
  const isDone = view.phase === "finished" && hintsSeen.length < hintNames.length;
  const finish = useEffectEvent(() => prefer({ hintsSeen: [...hintNames] }));
  useEffect(() => {
    if (isDone) finish();
  }, [isDone]);

  const hint = hintFor(t, view, you);
  if (!hint || hintsSeen.includes(hint.name)) return null;
  return (
    <div role="status" className="battle-hint card @container border-edge text-xs font-medium lg:text-sm">
      <div className="flex items-center gap-x-2 pl-2.5 @max-3xs:flex-wrap @max-3xs:justify-between">
        <Lightbulb size={18} className="shrink-0 text-signal" />
        <span className="min-w-0 grow py-0.5 @max-3xs:order-last @max-3xs:-mt-2 @max-3xs:basis-full @max-3xs:pr-1">
          {hint.text}
        </span>
        <Button
          tone="quiet"
          icon={X}
          aria-label={t("play.dismissTheHint")}
          onClick={() => prefer({ hintsSeen: [...hintsSeen, hint.name] })}
        />
      </div>
    </div>
  );
}
