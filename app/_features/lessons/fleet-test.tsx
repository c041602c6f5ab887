"use client";

import { Crosshair, Pencil } from "lucide-react";
import { type ReactNode, useEffect, useState } from "react";
import { useWords } from "#words";
import { DraftTools } from "@/app/_features/matches/draft-tools";
import { type DraftState, useDraft } from "@/app/_features/matches/use-draft";
import { TrialReport } from "@/app/_features/trials/trial-report";
import { type Trial, useTrial } from "@/app/_features/trials/use-trial";
import { Board } from "@/components/board/board";
import { describeShip } from "@/components/board/scene";
import { TypingBox } from "@/components/board/typing-box";
import { clear } from "@/components/placing/draft";
import { PlacingBoard } from "@/components/placing/placing-board";
import { putTyped } from "@/components/placing/put-typed";
import { Button } from "@/components/ui/button";
import type { Findings } from "@/engine/review/findings";
import { huntsInATrial } from "@/engine/review/findings";
import type { Cell } from "@/engine/rules/cell";
import type { RuleSetName } from "@/engine/rules/rule-set";
import { rulesNamed } from "@/engine/rules/rule-set";
import { reportShots } from "@/engine/rules/shot";
import { LessonHeading } from "./lesson-heading";

const msPerShot = 45;
/** After the first hunt, each is shown whole, for as long as so many shots take. */
const shotsPerGlimpse = 2;

/** As much of the hunts as has been watched: the first shot by shot, and then each of the rest at a glance. */
function useWatched(trial: Trial): { watched: Trial; cells: readonly Cell[] } {
  const [tick, setTick] = useState(() =>
    matchMedia("(prefers-reduced-motion)").matches ? Number.POSITIVE_INFINITY : 0,
  );
  const [first = []] = trial.hunts;
  const due = tick < first.length ? 0 : 1 + Math.floor((tick - first.length) / shotsPerGlimpse);
  const hunts = trial.hunts.slice(0, due);
  const isBehind = hunts.length < trial.hunts.length;
  useEffect(() => {
    if (!isBehind) return;
    const timer = setInterval(() => setTick((before) => before + 1), msPerShot);
    return () => clearInterval(timer);
  }, [isBehind]);
  return {
    watched: { ...trial, hunts, findings: isBehind ? null : trial.findings },
    cells: hunts.at(-1) ?? first.slice(0, tick),
  };
}

type FleetTestProps = {
  heading: ReactNode;
  state: DraftState;
  /** What to say once the hunts are over. */
  verdict?(findings: Findings): ReactNode;
  children?: ReactNode;
};

function Hunted({ heading, state: { draft }, verdict, onBack }: FleetTestProps & { onBack(): void }): ReactNode {
  const t = useWords();
  const { rules, placed } = draft;
  const { watched, cells } = useWatched(useTrial(rules, placed));
  return (
    <div className="table-layout [--around:20rem]">
      {heading}
      <div className="table-board">
        <Board label={t("lessons.yourFleet")} ships={placed} shots={reportShots(placed, cells)} />
      </div>
      <div className="table-side">
        <div className="card px-3 py-2">
          <TrialReport rules={rules} trial={watched}>
            <div aria-live="polite" className="grid grid-cols-1 gap-1.5 empty:sr-only">
              {watched.findings && verdict?.(watched.findings)}
            </div>
            <Button autoFocus icon={Pencil} onClick={onBack}>
              {t("lessons.changeFleet")}
            </Button>
          </TrialReport>
        </div>
      </div>
    </div>
  );
}

/** Place a fleet, and watch the Admiral hunt it many times. */
export function FleetTest(props: FleetTestProps): ReactNode {
  const t = useWords();
  const [phase, setPhase] = useState<"placing" | "hunted" | "changing">("placing");
  const { heading, state, children } = props;
  const { draft, setDraft, shuffle } = state;
  if (phase === "hunted") return <Hunted {...props} onBack={() => setPhase("changing")} />;

  function runCommand(text: string): string | undefined {
    if (text === "ships") return t.text({ list: draft.placed.map(describeShip) });
    if (text === "shuffle") shuffle();
    else setDraft(text === "clear" ? clear(draft) : putTyped(draft, text));
  }

  return (
    <div className="table-layout [--around:20rem]">
      {heading}
      <div className="table-board">
        <PlacingBoard draft={draft} onChange={setDraft} />
      </div>
      <div className="table-side">
        <DraftTools {...state}>
          <Button
            autoFocus={phase === "changing"}
            tone="main"
            size="large"
            icon={Crosshair}
            disabled={draft.placed.length < draft.rules.ships.length}
            onClick={() => setPhase("hunted")}
          >
            {t("lessons.huntIt")}
          </Button>
        </DraftTools>
        <TypingBox
          label={t("lessons.placingBoxLabel")}
          example={t("lessons.placingBoxExample")}
          onCommand={runCommand}
        />
        {children}
      </div>
    </div>
  );
}

export function TestAnyFleet({ rules, children }: { rules: RuleSetName; children: ReactNode }): ReactNode {
  const t = useWords();
  const state = useDraft(`test-${rules}`, rulesNamed(rules), { isFrozen: false });
  const heading = (
    <LessonHeading title={t("lessons.testAFleet")} task={t("lessons.testPitch", { hunts: huntsInATrial })} />
  );
  return (
    <FleetTest heading={heading} state={state}>
      {children}
    </FleetTest>
  );
}
