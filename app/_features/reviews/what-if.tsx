import { Crosshair, Undo2 } from "lucide-react";
import { type ReactNode, useEffect, useEffectEvent, useState } from "react";
import { messageFor } from "@/app/_api/failures";
import { resultOf } from "@/app/_features/matches/words";
import { afloatText } from "@/app/_features/training/words";
import { Board } from "@/components/board/board";
import { explain } from "@/components/review/shot-words";
import { Button } from "@/components/ui/button";
import { Dialog } from "@/components/ui/dialog";
import { Fault } from "@/components/ui/fault";
import { counted } from "@/components/ui/words";
import { type Appraisal, judgementAt } from "@/engine/review/grade";
import type { PlayerReview } from "@/engine/review/review";
import type { Cell } from "@/engine/rules/cell";
import type { Placement } from "@/engine/rules/placement";
import { clearedCells, type Position } from "@/engine/rules/position";
import { reportShots, sinksFleet } from "@/engine/rules/shot";
import { GradeBadge } from "./grade-badge";
import { appraisalLayers } from "./odds";

export type WhatIfProps = {
  /** The number of the shot that is being replaced, and what its player knew before it. */
  number: number;
  start: Position;
  appraisal: Appraisal;
  fleet: readonly Placement[];
  player: PlayerReview;
  firstAim: Cell | null;
  /** For the position after these shots. */
  ask(cells: Cell[], signal: AbortSignal): Promise<Appraisal>;
  onClose(): void;
};

/** The odds are null until the server has them. */
type Step = { cell: Cell; appraisal: Appraisal | null };

function endingText(shots: number, real: PlayerReview): string {
  return real.left === 0
    ? `Sunk in ${shots} shots. The real hunt took ${real.shots}.`
    : `Sunk in ${shots} shots. The real hunt stopped at ${real.shots}, with about ${Math.round(real.left)} to go.`;
}

/** Another way for a hunt to go on, against the real fleet. A first press judges a cell, and a second fires at it. */
export function WhatIf({ number, start, appraisal, fleet, player, firstAim, ask, onClose }: WhatIfProps): ReactNode {
  const [steps, setSteps] = useState<Step[]>([]);
  const [aimed, setAimed] = useState(firstAim);
  const [fault, setFault] = useState<string | null>(null);
  const shots = reportShots(
    fleet,
    [...start.shots, ...steps].map(({ cell }) => cell),
  );
  const position = { rules: start.rules, shots };
  const isSunk = sinksFleet(start.rules, shots);
  const last = steps.at(-1);
  const odds = last ? last.appraisal : appraisal;
  const judgement = odds && aimed && judgementAt(odds, aimed);
  const lastShot = last && shots.at(-1);
  const isOpen = (cell: Cell): boolean => !isSunk && !shots.some((shot) => shot.cell === cell);

  const askFor = useEffectEvent(ask);
  useEffect(() => {
    if (odds || isSunk || fault) return;
    const asking = new AbortController();
    const { signal } = asking;
    askFor(
      steps.map(({ cell }) => cell),
      signal,
    ).then(
      (answer) =>
        signal.aborted || setSteps(steps.map((step) => (step.appraisal ? step : { ...step, appraisal: answer }))),
      (error: unknown) => signal.aborted || setFault(messageFor(error)),
    );
    return () => asking.abort();
  }, [steps, odds, isSunk, fault]);

  function goTo(next: Step[], aim: Cell | null): void {
    setSteps(next);
    setAimed(aim);
    setFault(null);
  }

  function press(cell: Cell): void {
    if (!isOpen(cell)) return;
    if (cell === aimed && odds) goTo([...steps, { cell, appraisal: null }], null);
    else setAimed(cell);
  }

  return (
    <Dialog title={`What if, at shot ${number}`} onClose={onClose}>
      <div className="-mt-2 grid grid-cols-1 gap-2 text-sm">
        <div className="w-[min(100%,max(15rem,100dvh-20rem))] justify-self-center">
          <Board
            label="Waters to try a shot at"
            shots={shots}
            cleared={clearedCells(position)}
            crosshair={aimed && { cell: aimed, isFired: false }}
            controls={{ onPress: press, isInviting: isOpen }}
            {...(odds && appraisalLayers(odds))}
          />
        </div>
        <div role="status" className="min-h-20">
          {judgement ? (
            <p>
              <span className="mr-1">
                <GradeBadge grade={judgement.grade} />
              </span>{" "}
              {explain(judgement)} {!judgement.exact && "Estimated."}
            </p>
          ) : (
            <p>
              {lastShot && <strong className="font-semibold">{`${lastShot.cell}: ${resultOf(lastShot)}.`}</strong>}{" "}
              {isSunk
                ? endingText(shots.length, player)
                : odds
                  ? "Press an open cell for its odds and cost, and again to fire."
                  : !fault && "Counting the odds…"}
            </p>
          )}
          {!isSunk && (
            <p className="text-muted">
              {`${counted(shots.length, "shot")} fired.`} {afloatText(position)}
            </p>
          )}
          <Fault>{fault}</Fault>
        </div>
        <div className="flex gap-2 *:grow">
          <Button icon={Undo2} aria-disabled={!last} onClick={() => last && goTo(steps.slice(0, -1), last.cell)}>
            Undo
          </Button>
          {fault ? (
            <Button tone="main" onClick={() => setFault(null)}>
              Try again
            </Button>
          ) : (
            <Button tone="main" icon={Crosshair} aria-disabled={!judgement} onClick={() => aimed && press(aimed)}>
              {aimed ? `Fire at ${aimed}` : "Fire"}
            </Button>
          )}
        </div>
      </div>
    </Dialog>
  );
}
