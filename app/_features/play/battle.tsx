"use client";

import { type ReactNode, useState } from "react";
import { useWords } from "#words";
import { Plate } from "@/app/_features/matches/plate";
import { ShotList } from "@/app/_features/matches/shot-list";
import { DeferredPart } from "@/app/_shell/deferred";
import { usePreferences } from "@/app/_shell/preferences-context";
import { Board } from "@/components/board/board";
import type { Device } from "@/components/board/grid";
import { Each } from "@/components/ui/each";
import { type Cell, parseCell } from "@/engine/rules/cell";
import { clearedCells } from "@/engine/rules/position";
import { ruleSets } from "@/engine/rules/rule-set";
import { bySeat, opponentOf, type Seat } from "@/engine/rules/seat";
import { shotsBy } from "@/engine/rules/shot";
import { SeatClock } from "./clocks";
import { Hint } from "./hint";
import { MatchBox } from "./match-box";
import { Mute } from "./mute";
import { usePanels } from "./panels";
import { Resign } from "./resign";
import { TurnBanner } from "./turn-banner";
import type { MatchState } from "./use-match";

/** A player's side of the battle, and of its result: the boards stay where they are when the match ends. */
export function Battle({ live, you }: { live: MatchState; you: Seat }): ReactNode {
  const t = useWords();
  const { view, pending } = live;
  const { besideTurn, result } = usePanels();
  const [{ tapToAim }] = usePreferences();
  const [tapped, setTapped] = useState<Cell | null>(null);
  const rules = ruleSets[view.rules];
  const enemy = opponentOf(you);
  const fired = bySeat((seat) => shotsBy(seat, view.shots));
  const isOver = view.phase === "finished";
  const isYourTurn = view.turn === you;
  const cleared = bySeat((seat) => clearedCells({ rules, shots: fired[seat] }));
  const isOpen = (cell: Cell): boolean =>
    !cleared[you].includes(cell) && !fired[you].some((shot) => shot.cell === cell);

  const aimed = tapped && !isOver && isOpen(tapped) ? tapped : null;
  const target = pending ?? aimed;

  function press(cell: Cell, device: Device): void {
    if (pending || isOver) return;
    if (cleared[you].includes(cell)) live.showFault(t("play.cellIsEmpty", { cell }));
    else if (!isOpen(cell)) live.showFault(t("play.alreadyFired", { cell }));
    else if (device === "touch" && tapToAim && cell !== aimed) aim(cell);
    else if (!isYourTurn) live.showFault(t("play.notYourTurn"));
    else {
      setTapped(null);
      void live.fire(cell);
    }
  }

  function aim(cell: Cell): void {
    live.showFault(null);
    setTapped(cell);
  }

  function runCommand(text: string, answer: string | undefined): string | undefined {
    if (answer) return answer;
    const cell = parseCell(text);
    if (!cell.ok)
      return cell.reason === "bad_input" ? `${t.text(cell.message)} ${t("play.orAsk")}` : t.text(cell.message);
    press(cell.value, "keyboard");
  }

  return (
    <div className="table-layout">
      <div className="table-status">
        {isOver ? (
          <DeferredPart of={result} props={{ view }} />
        ) : (
          <div className="flex gap-1 *:first:min-w-0 *:first:grow">
            <TurnBanner live={live} aimed={aimed} />
            <Each of={besideTurn} view={view} />
          </div>
        )}
      </div>
      <div className="table-board">
        <Board
          label={t("play.enemyWaters")}
          ships={view.players[enemy].fleet ?? []}
          shots={fired[you]}
          cleared={cleared[you]}
          crosshair={target && { cell: target, isFired: pending !== null }}
          isActive={isYourTurn}
          controls={{ onPress: press, isInviting: (cell) => isYourTurn && !pending && isOpen(cell) }}
        />
      </div>
      <div className="table-side">
        <div className="battle-side" data-over={isOver}>
          <Hint view={view} you={you} />
          <div className="battle-own">
            <Board
              label={t("play.yourWaters")}
              ships={view.players[you].fleet ?? []}
              shots={fired[enemy]}
              cleared={cleared[enemy]}
            />
          </div>
          <div className="battle-plates">
            {[enemy, you].map((seat) => (
              <Plate
                key={seat}
                player={view.players[seat]}
                rules={rules}
                incoming={fired[opponentOf(seat)]}
                isOwn={seat === you}
                isOnTurn={view.turn === seat}
                isAway={live.away.includes(seat)}
              >
                <SeatClock live={live} seat={seat} />
              </Plate>
            ))}
          </div>
          <ShotList
            shots={view.shots}
            names={bySeat((seat) => (seat === you ? t("play.you") : view.players[seat].name))}
            current={view.shots.length}
            className="battle-shots"
          />
        </div>
        {!isOver && (
          <div className="flex flex-wrap items-center gap-1">
            <MatchBox
              live={live}
              you={you}
              label={t("play.battleBoxLabel")}
              example={t("play.typeACellB")}
              onCommand={runCommand}
            />
            <Mute />
            <Resign live={live} />
          </div>
        )}
      </div>
    </div>
  );
}
