"use client";

import { Binoculars } from "lucide-react";
import { type ReactNode, useState } from "react";
import { useWords } from "#words";
import { useOnDemand } from "@/app/_shell/use-on-demand";
import { Button } from "@/components/ui/button";
import type { RuleSetName } from "@/engine/rules/rule-set";
import { opponentOf } from "@/engine/rules/seat";
import type { MatchView } from "@/server/site/api-types";

const loadDialog = (): Promise<typeof import("./scout-dialog")> => import("./scout-dialog");

type ScoutButtonProps = { username: string; rules: RuleSetName; look?: "plain" | "quiet" | "icon" };

export function ScoutButton({ username, rules, look = "plain" }: ScoutButtonProps): ReactNode {
  const t = useWords();
  const [isOpen, setIsOpen] = useState(false);
  const dialog = useOnDemand(loadDialog, isOpen);
  return (
    <>
      <Button
        tone={look === "plain" ? "plain" : "quiet"}
        icon={Binoculars}
        aria-label={t("scouting.scoutName", { name: username })}
        aria-haspopup="dialog"
        onClick={() => setIsOpen(true)}
      >
        {look !== "icon" && t("scouting.scout")}
      </Button>
      {dialog && <dialog.ScoutDialog username={username} rules={rules} onClose={() => setIsOpen(false)} />}
    </>
  );
}

/** While fleets are placed, and then until the first shot. An anytime hunt has no clock, so there it stays. */
export function ScoutOpponent({ view: { you, players, rules, phase, pace, shots } }: { view: MatchView }): ReactNode {
  const opponent = you === null ? null : players[opponentOf(you)];
  if (opponent?.kind !== "member" && opponent?.kind !== "bot") return null;
  if (pace !== "anytime" && shots.some(({ seat }) => seat === you)) return null;
  return <ScoutButton username={opponent.name} rules={rules} look={phase === "placing" ? "quiet" : "icon"} />;
}
