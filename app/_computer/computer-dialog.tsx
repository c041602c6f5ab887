"use client";

import { useRouter } from "next/navigation";
import { type ReactNode, useState } from "react";
import { Choice } from "@/components/ui/choice";
import { Dialog } from "@/components/ui/dialog";
import { Fault } from "@/components/ui/field";
import { type LevelName, levelNames, levels } from "@/engine/bots/levels";
import type { ClockName } from "@/engine/rules/clock";
import type { RuleSetName } from "@/engine/rules/rule-set";
import type { MatchView } from "@/server/api/types";
import { withQuery } from "../_api/address";
import { useAction } from "../_api/use-action";
import { useLobby } from "../_shell/lobby-context";
import { useViewer } from "../_shell/session";
import { LevelButton } from "./level-button";
import { soloAddress } from "./solo-address";
import { usePlayComputer } from "./use-play-computer";

type ComputerDialogProps = { rules: RuleSetName; startsRanked: boolean; resumable: MatchView | null; onClose(): void };

const stakes = [
  { value: "unranked", label: "Unranked" },
  { value: "ranked", label: "Ranked" },
] as const;

const clocks = [
  { value: "standard", label: "Standard" },
  { value: "relaxed", label: "Relaxed" },
] as const;

/** Pressing a level starts the match, so the choices that shape it stand above the levels. */
export function ComputerDialog({ rules, startsRanked, resumable, onClose }: ComputerDialogProps): ReactNode {
  const isMember = useViewer()?.kind === "member";
  const isSearching = useLobby().status.state === "searching";
  const router = useRouter();
  const play = usePlayComputer();
  const { isBusy, fault, run } = useAction();
  const [wantsRanked, setWantsRanked] = useState(startsRanked);
  const [clock, setClock] = useState<ClockName>("standard");
  const canBeRanked = rules === "classic";
  const ranked = canBeRanked && wantsRanked;

  function start(level: LevelName): void {
    const request = { level, rules, ranked, clock };
    if (ranked && !isMember) router.push(withQuery("/signup", { next: soloAddress(request) }));
    else void run(() => play(request));
  }

  const notes = ranked
    ? [
        "Counts on the Solo ladder.",
        clock === "relaxed" && "Two minutes a shot.",
        !isMember && "You will sign up or in first.",
        isSearching && "This ends your search.",
      ]
    : [
        isMember ? "No clock, and no rating at stake." : "No clock, and no account needed.",
        isSearching && "Your search goes on, and a found match takes over.",
        resumable && "This resigns your unfinished match.",
      ];

  return (
    <Dialog title="Play the computer" onClose={onClose}>
      <div className="grid gap-3">
        {canBeRanked && (
          <div className="grid gap-x-3 gap-y-2 sm:auto-cols-fr sm:grid-flow-col">
            <Choice
              legend="Match"
              options={stakes}
              value={ranked ? "ranked" : "unranked"}
              onChange={(value) => setWantsRanked(value === "ranked")}
            />
            {ranked && <Choice<ClockName> legend="Clock" options={clocks} value={clock} onChange={setClock} />}
          </div>
        )}
        <p role="status" className="text-sm text-muted">
          {notes.filter(Boolean).join(" ")}
        </p>
        <div className="grid gap-2">
          {levelNames.map((name) => (
            <LevelButton key={name} level={levels[name]} ranked={ranked} isBusy={isBusy} onPress={() => start(name)} />
          ))}
        </div>
        <Fault>{fault}</Fault>
      </div>
    </Dialog>
  );
}
