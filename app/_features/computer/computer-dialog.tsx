"use client";

import { useRouter } from "next/navigation";
import { type ReactNode, useState } from "react";
import { useWords } from "#words";
import { withQuery } from "@/app/_api/address";
import { useAction } from "@/app/_api/use-action";
import { ClockChoice, RankedChoice } from "@/app/_features/matches/choices";
import { useChosenRules } from "@/app/_features/matches/use-chosen-rules";
import { useClockNote } from "@/app/_features/matches/use-clock-note";
import { useSearch } from "@/app/_features/search/search-context";
import { usePreferences } from "@/app/_shell/preferences-context";
import { useViewer } from "@/app/_shell/session";
import { useSite } from "@/app/_shell/site";
import { RulesChooser } from "@/components/rules/rules-chooser";
import { Dialog } from "@/components/ui/dialog";
import { Fault } from "@/components/ui/fault";
import { type LevelName, levelNames, levels } from "@/engine/computer/levels";
import { soloRules } from "@/engine/ladder";
import type { ClockName } from "@/engine/rules/clock";
import { rulesSummary, rulesTitle } from "@/engine/rules/names";
import { parseRules } from "@/engine/rules/parse-rules";
import { usualRules } from "@/engine/rules/rule-set";
import { LevelButton } from "./level-button";
import { soloAddress } from "./solo-address";
import { usePlayComputer } from "./use-play-computer";

type ComputerDialogProps = { onClose(): void; children: ReactNode };

/** Pressing a level starts the match, so the choices that shape it stand above the levels. `children` are other programs to play, unranked. */
export function ComputerDialog({ onClose, children }: ComputerDialogProps): ReactNode {
  const t = useWords();
  const { guests } = useSite();
  const isMember = useViewer()?.kind === "member";
  const isSearching = useSearch().status.state === "searching";
  const router = useRouter();
  const { play, question } = usePlayComputer();
  const { isBusy, fault, run } = useAction();
  const [preferences] = usePreferences();
  const [ranked, setRanked] = useState(false);
  const [unrankedRules, setUnrankedRules] = useChosenRules(preferences.rules[0] ?? usualRules);
  const [clock, setClock] = useState<ClockName>("standard");
  const rules = ranked ? soloRules : unrankedRules;

  function start(level: LevelName): void {
    const request = { level, rules, ranked, clock };
    if (ranked && !isMember) router.push(withQuery("/signup", { next: soloAddress(request) }));
    else run(() => play(request));
  }

  const clockNote = useClockNote(clock);
  const notes = ranked
    ? [
        t("computer.soloNote", { rules: rulesTitle(rules) }),
        clockNote,
        !isMember && t("computer.signUpFirst"),
        isSearching && t("computer.thisEndsYourSearch"),
      ]
    : [
        t.text(rulesSummary(rules)),
        isMember || !guests ? t("computer.unrankedNote") : t("computer.noAccountNote"),
        isSearching && t("computer.searchGoesOn"),
      ];

  if (question) return question;
  return (
    <Dialog title={t("computer.playTheComputer")} onClose={onClose}>
      <div className="grid gap-3">
        <div className="grid grid-cols-1 gap-2">
          <RankedChoice value={ranked} onChange={setRanked} />
          {ranked ? (
            <ClockChoice value={clock} onChange={setClock} />
          ) : (
            <RulesChooser value={unrankedRules} onChange={setUnrankedRules} />
          )}
        </div>
        <p role="status" className="text-sm text-muted">
          {notes.filter(Boolean).join(" ")}
        </p>
        <div className="grid gap-2">
          {levelNames.map((name) => (
            <LevelButton
              key={name}
              level={levels[name]}
              ranked={ranked}
              isBusy={isBusy || !parseRules(rules).ok}
              onPress={() => start(name)}
            />
          ))}
        </div>
        <Fault>{fault}</Fault>
        {!ranked && children}
      </div>
    </Dialog>
  );
}
