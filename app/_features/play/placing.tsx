"use client";

import { Check } from "lucide-react";
import type { ReactNode } from "react";
import { useAction } from "@/app/_api/use-action";
import { DraftTools } from "@/app/_features/matches/draft-tools";
import { useDraft } from "@/app/_features/matches/use-draft";
import { seriesOf, termsOf, whyCapped } from "@/app/_features/matches/words";
import { PlayerName } from "@/app/_features/players/player-name";
import { Board } from "@/components/board/board";
import { clear } from "@/components/placing/draft";
import { PlacingBoard } from "@/components/placing/placing-board";
import { putTyped } from "@/components/placing/put-typed";
import { Button } from "@/components/ui/button";
import { Fault } from "@/components/ui/fault";
import { makePlacementText } from "@/engine/rules/placement";
import { ruleSets } from "@/engine/rules/rule-set";
import { opponentOf, type Seat } from "@/engine/rules/seat";
import { Countdown } from "./clocks";
import { MatchBox } from "./match-box";
import { Mute } from "./mute";
import { usePanels } from "./panels";
import type { MatchState } from "./use-match";
import { timeGivenBackOf } from "./words";

export function Placing({ live, you }: { live: MatchState; you: Seat }): ReactNode {
  const { view } = live;
  const rules = ruleSets[view.rules];
  const opponent = view.players[opponentOf(you)];
  const { fleet } = view.players[you];
  const { Leave } = usePanels(view);
  const { isBusy, run } = useAction();
  // The fleet that is being sent is the one that will be sealed, so it must stay the one on the board.
  const state = useDraft(view.id, rules, { isFrozen: isBusy });
  const { draft, setDraft, shuffle } = state;
  const givenBack = timeGivenBackOf(live);

  const isWhole = draft.placed.length === rules.ships.length;
  const ready = (): void => run(() => live.place(draft.placed));
  const isAway = live.away.includes(opponentOf(you));

  function runCommand(text: string, answer: string | undefined): string | undefined {
    if (text === "ships") return (fleet ?? draft.placed).map(makePlacementText).join(", ") || "No ship is placed yet.";
    if (answer) return answer;
    if (fleet) return "Your fleet is sealed.";
    if (text === "ready" && !isWhole) return "Place every ship first.";
    if (text === "ready") ready();
    else if (text === "shuffle") shuffle();
    else setDraft(text === "clear" ? clear(draft) : putTyped(draft, text));
  }

  return (
    <div className="table-layout">
      <div className="table-status flex flex-wrap items-center justify-between gap-3 px-1">
        <div className="min-w-0 grow basis-40">
          <h1 className="font-display text-xl font-semibold lg:text-3xl">
            {fleet ? "Waiting for your opponent" : "Place your fleet"}
          </h1>
          <p className="flex items-baseline gap-1.5 whitespace-nowrap text-sm max-[16rem]:flex-wrap">
            <span className="text-muted">against</span>
            <PlayerName player={opponent} />
            <span className={isAway ? "text-signal" : opponent.ready ? "text-good" : "text-muted"}>
              · {isAway ? "away" : opponent.ready ? "ready" : "placing"}
            </span>
          </p>
        </div>
        {view.clock && <Countdown clock={view.clock} live={live} />}
      </div>

      <div className="table-board">
        {fleet ? <Board label="Your waters" ships={fleet} /> : <PlacingBoard draft={draft} onChange={setDraft} />}
      </div>

      <div className="table-side">
        <Fault>{live.fault}</Fault>
        {givenBack && <p className="px-1 text-sm font-medium">{givenBack}</p>}
        {view.capped && <p className="px-1 text-sm font-medium text-signal">{whyCapped}</p>}
        {fleet ? (
          <p className="card p-3 text-sm">
            Your fleet is sealed. The battle starts as soon as {opponent.name} is ready.
          </p>
        ) : (
          <DraftTools {...state}>
            <Button tone="main" size="large" icon={Check} disabled={isBusy || !isWhole} onClick={ready}>
              Ready
            </Button>
          </DraftTools>
        )}
        <div className="mt-auto flex items-center gap-1">
          <MatchBox
            live={live}
            you={you}
            label="Type a ship and its place, such as cruiser A1 across; or shuffle, clear, ready. Or ask: hits, ships, clock, last"
            example={fleet ? "Ask: ships, clock" : "Or type: cruiser A1 across"}
            onCommand={runCommand}
          />
          <Mute />
        </div>
        <div className="flex items-center justify-between gap-3 max-[16rem]:flex-wrap border-t border-line px-1 pt-3 text-sm">
          <p className="text-muted">
            <span className="font-semibold text-ink">
              {[termsOf(view), seriesOf(view)].filter(Boolean).join(" · ")}.
            </span>{" "}
            {rules.summary} {you === 0 ? "You fire" : `${opponent.name} fires`} first.
          </p>
          {Leave ? (
            <Leave leave={live.leave} />
          ) : (
            <Button tone="quiet" className="shrink-0" onClick={live.leave}>
              Leave
            </Button>
          )}
        </div>
      </div>
    </div>
  );
}
