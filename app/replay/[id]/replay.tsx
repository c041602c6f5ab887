"use client";

import type { ReactNode } from "react";
import { ShotList } from "@/app/_match/shot-list";
import { Waters } from "@/app/_match/waters";
import { matchTitle, outcomeOf, resultOf, termsOf } from "@/app/_match/words";
import { longDate } from "@/components/ui/words";
import { ruleSets } from "@/engine/rules/rule-set";
import { bySeat, opponentOf, seats } from "@/engine/rules/seat";
import { shotsBy } from "@/engine/rules/shot";
import type { MatchView } from "@/server/api/types";
import { Transport } from "./transport";
import { usePlayhead } from "./use-playhead";

export function Replay({ view, startAt }: { view: MatchView; startAt: number }): ReactNode {
  const playhead = usePlayhead(startAt, view.shots.length);
  const shown = view.shots.slice(0, playhead.position);
  const last = shown.at(-1);
  const names = bySeat((seat) => view.players[seat].name);
  const outcome = outcomeOf(view);

  return (
    <div className="duel-layout">
      <div className="duel-wide px-1">
        <h1 className="wrap-anywhere font-display text-xl font-semibold lg:text-2xl">{matchTitle(view)}</h1>
        <p className="text-sm text-muted">
          {outcome?.headline}. {outcome?.cause} {termsOf(view)}
          {view.endedAt && ` · ${longDate(view.endedAt)}`}
        </p>
      </div>
      {seats.map((seat) => (
        <Waters
          key={seat}
          player={view.players[seat]}
          rules={ruleSets[view.rules]}
          ships={view.players[seat].fleet ?? []}
          incoming={shotsBy(opponentOf(seat), shown)}
        />
      ))}
      <div className="duel-wide">
        <Transport playhead={playhead} />
        <p role="status" className="sr-only">
          {last ? `${names[last.seat]} fired at ${last.cell}: ${resultOf(last)}.` : "Before the first shot."}
        </p>
      </div>
      <ShotList
        shots={view.shots}
        names={names}
        current={playhead.position}
        onPick={playhead.moveTo}
        className="duel-side min-h-64"
      />
    </div>
  );
}
