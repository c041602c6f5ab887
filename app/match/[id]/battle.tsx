"use client";

import type { ReactNode } from "react";
import { Plate } from "@/app/_match/plate";
import { ShotList } from "@/app/_match/shot-list";
import { termsOf } from "@/app/_match/words";
import { Board } from "@/components/board/board";
import type { Cell } from "@/engine/rules/cell";
import { clearedCells } from "@/engine/rules/position";
import { ruleSets } from "@/engine/rules/rule-set";
import { bySeat, opponentOf, type Seat } from "@/engine/rules/seat";
import { shotsBy } from "@/engine/rules/shot";
import { SeatClock } from "./clocks";
import { Resign } from "./resign";
import { Result } from "./result";
import { TurnBanner } from "./turn-banner";
import type { Live } from "./use-match";

/** A player's side of the battle, and of its result: the boards stay where they are when the match ends. */
export function Battle({ live, you }: { live: Live; you: Seat }): ReactNode {
  const { view, pending } = live;
  const rules = ruleSets[view.rules];
  const enemy = opponentOf(you);
  const fired = bySeat((seat) => shotsBy(seat, view.shots));
  const isOver = view.phase === "finished";
  const isYourTurn = view.turn === you;
  const cleared = bySeat((seat) => clearedCells({ rules, shots: fired[seat] }));
  const isOpen = (cell: Cell): boolean =>
    !cleared[you].includes(cell) && !fired[you].some((shot) => shot.cell === cell);

  function press(cell: Cell): void {
    if (pending || isOver) return;
    if (cleared[you].includes(cell)) live.complain(`${cell} is empty: ships may not touch.`);
    else if (!isOpen(cell)) live.complain(`You have already fired at ${cell}.`);
    else if (!isYourTurn) live.complain("Not your turn.");
    else void live.fire(cell);
  }

  return (
    <div className="table-layout">
      <div className="table-status">{isOver ? <Result view={view} /> : <TurnBanner live={live} />}</div>
      <div className="table-board">
        <Board
          label="Enemy waters"
          ships={view.players[enemy].fleet ?? []}
          shots={fired[you]}
          cleared={cleared[you]}
          crosshair={pending && { cell: pending, isFired: true }}
          isActive={isYourTurn}
          controls={{ onPress: press, isInviting: (cell) => isYourTurn && !pending && isOpen(cell) }}
        />
      </div>
      <div className="table-side">
        <div className="grid grid-cols-[minmax(0,2fr)_minmax(0,3fr)] gap-2 lg:grid-cols-2 lg:gap-3">
          <Board
            label="Your waters"
            ships={view.players[you].fleet ?? []}
            shots={fired[enemy]}
            cleared={cleared[enemy]}
          />
          <div className="grid grid-cols-1 gap-1.5 lg:gap-3">
            {[enemy, you].map((seat) => (
              <Plate
                key={seat}
                player={view.players[seat]}
                rules={rules}
                incoming={fired[opponentOf(seat)]}
                isOnTurn={view.turn === seat}
              >
                <SeatClock live={live} seat={seat} />
              </Plate>
            ))}
          </div>
        </div>
        <ShotList
          shots={view.shots}
          names={bySeat((seat) => (seat === you ? "You" : view.players[seat].name))}
          current={view.shots.length}
          className="min-h-24 grow"
        />
        {!isOver && (
          <div className="flex items-center justify-between gap-2 pl-1 text-sm text-muted">
            {termsOf(view)}
            <Resign live={live} />
          </div>
        )}
      </div>
    </div>
  );
}
