"use client";

import type { ReactNode } from "react";
import { resultOf } from "@/app/_features/matches/words";
import { CellBox } from "@/app/_features/training/cell-box";
import { TrainHeading } from "@/app/_features/training/train-heading";
import { useAim } from "@/app/_features/training/use-aim";
import { afloatText, dayText, streakText } from "@/app/_features/training/words";
import { Board } from "@/components/board/board";
import { ShipsLeft } from "@/components/board/ships-left";
import { Fault } from "@/components/ui/fault";
import { Link } from "@/components/ui/link";
import { counted } from "@/components/ui/words";
import { ruleSets } from "@/engine/rules/rule-set";
import { sinksFleet, wrecksIn } from "@/engine/rules/shot";
import type { Daily, DailyDay } from "@/server/site/api-types";
import { DailyResultCard } from "./result-card";
import { Scores } from "./scores";
import { useDaily } from "./use-daily";
import { Week } from "./week";

const rules = ruleSets.classic;

function newsOf({ shots }: Daily): string {
  const last = shots.at(-1);
  if (!last) return "Five ships are hidden here. Fire at any cell.";
  if (sinksFleet(rules, shots)) return "The last ship is down. Working out par…";
  return `${last.cell}: ${resultOf(last)}. ${counted(shots.length, "shot")} so far.`;
}

export function DailyHunt({ initial, week, origin }: { initial: Daily; week: DailyDay[]; origin: string }): ReactNode {
  const { daily, pending, fault, fire } = useDaily(initial);
  const { date, shots, result, streak, unfinished } = daily;
  const position = { rules, shots };
  const aim = useAim(position, fire);
  const target = pending ?? aim.aimed;

  return (
    <div className="table-layout">
      <div className="table-status grid grid-cols-1 gap-1">
        <div className="px-1">
          <TrainHeading
            title={daily.isToday ? "The daily fleet" : `The fleet of ${dayText(date)}`}
            other={{ label: "Puzzles", href: "/puzzles" }}
          />
        </div>
        {result ? (
          <DailyResultCard daily={daily} result={result} commitment={initial.commitment} origin={origin} />
        ) : (
          <p role="status" className="px-1 text-sm font-semibold tabular-nums sm:text-lg">
            {aim.note ?? newsOf(daily)}
          </p>
        )}
      </div>
      <div className="table-board">
        <Board
          label="Enemy waters"
          shots={shots}
          crosshair={target && { cell: target, isFired: pending !== null }}
          isActive={!result}
          controls={result ? undefined : aim.controls}
        />
      </div>
      <div className="table-side">
        <Fault>{fault}</Fault>
        {result ? (
          <Scores date={date} result={result} />
        ) : (
          <>
            <div className="card grid grid-cols-1 gap-2 p-3 text-sm">
              <ShipsLeft rules={rules} wrecks={wrecksIn(shots)} />
              {!sinksFleet(rules, shots) && <p>{afloatText(position)}</p>}
              <p className="text-muted">
                Everyone hunts the same fleet, once, with no clock. Sink it in fewer shots than the solver to beat par.{" "}
                {daily.isToday && streak > 0 && `Your ${streakText(streak)} is at stake.`}
                {!daily.isToday &&
                  unfinished === date &&
                  "You began it on its day, so it still counts for your streak."}
                {!daily.isToday && shots.length === 0 && "A past day does not count for your streak."}
              </p>
            </div>
            <CellBox position={position} aim={aim} />
          </>
        )}
        {unfinished && unfinished !== date && (
          <Link href={`/daily/${unfinished}`} className="card border-signal p-3 text-sm font-semibold">
            Finish your hunt of {dayText(unfinished)}: it still counts for your streak.
          </Link>
        )}
        <Week
          days={week.map((day) => (day.date === date ? { date, shots: shots.length, done: daily.done } : day))}
          daily={daily}
        />
      </div>
    </div>
  );
}
