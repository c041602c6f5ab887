"use client";

import { type ReactNode, useRef, useState } from "react";
import { Choice } from "@/components/ui/choice";
import { useTimeZone } from "@/components/ui/local-date";
import { longDate } from "@/components/ui/words";
import type { Game } from "@/engine/record/game";
import { ruleSets } from "@/engine/rules/rule-set";
import { type BySeat, bySeat, opponentOf, seats } from "@/engine/rules/seat";
import { shotsBy } from "@/engine/rules/shot";
import type { Holder } from "@/server/site/api-types";
import { ShotList } from "../_match/shot-list";
import { Waters } from "../_match/waters";
import { useViewer } from "../_shell/session";
import { Commentary } from "./commentary";
import { GradeBadge } from "./grade-badge";
import { OddsLegend, oddsLayers } from "./odds";
import { Share } from "./share";
import { Summary } from "./summary";
import { Transport } from "./transport";
import { usePlayhead } from "./use-playhead";
import { useReview } from "./use-review";
import { WinChart } from "./win-chart";
import { endingOf } from "./words";

type ReplayProps = {
  game: Game;
  record: string;
  /** Only for a match that was played on this site. */
  match?: { id: string; players: BySeat<Holder>; terms: string; endedAt: string | null };
  startAt?: number;
  /** Beside the title. */
  children?: ReactNode;
};

const tabs = [
  { value: "summary", label: "Summary" },
  { value: "shots", label: "Shots" },
] as const;

export function Replay({ game, record, match, startAt, children }: ReplayProps): ReactNode {
  const { names, shots } = game;
  const rules = ruleSets[game.rules];
  const playhead = usePlayhead(startAt ?? shots.length, shots.length);
  const { position, moveTo } = playhead;
  const reviewing = useReview(match?.id ?? null, record, shots.length);
  const [eyes, setEyes] = useState("both");
  const [showsOdds, setShowsOdds] = useState(true);
  const [tab, setTab] = useState<"summary" | "shots">("summary");
  const viewer = useViewer();
  const timeZone = useTimeZone();
  const date = match?.endedAt ? longDate(match.endedAt, timeZone) : game.date;
  const titleRow = useRef<HTMLDivElement>(null);

  const review = reviewing.state === "done" ? reviewing.review : null;
  const judgement = review?.shots[position - 1];
  const players =
    match?.players ?? bySeat((seat): Holder => ({ kind: "guest", id: String(seat), name: names[seat], rating: null }));
  const knower = seats.find((seat) => String(seat) === eyes);
  const ownSeat = seats.find((seat) => players[seat].id === viewer?.id);
  const overlaid =
    showsOdds && judgement?.seat !== (knower === undefined ? undefined : opponentOf(knower)) ? judgement : undefined;

  /** On a phone the lists are far below the boards, and only a board on its own is large enough for its odds. */
  function showShot(number: number): void {
    moveTo(number);
    if (!matchMedia("(width < 40rem)").matches) return;
    setEyes(String(shots[number - 1]?.seat));
    scrollBy(0, titleRow.current?.getBoundingClientRect().bottom ?? 0);
  }

  return (
    <div className="duel-layout [--around:19.5rem]">
      <div ref={titleRow} className="duel-wide flex items-center gap-1 px-1">
        <div className="min-w-0 grow">
          <h1 className="wrap-anywhere font-display text-xl font-semibold lg:text-2xl">{names.join(" vs ")}</h1>
          <p className="text-sm text-muted">
            {[endingOf(game), match?.terms ?? rules.title, date].filter(Boolean).join(" · ")}
          </p>
        </div>
        {children}
        <Share matchId={match?.id ?? null} record={record} shot={position === shots.length ? null : position} />
      </div>
      {seats.map((seat) => (
        <Waters
          key={seat}
          player={players[seat]}
          rules={rules}
          ships={knower === opponentOf(seat) ? [] : game.fleets[seat]}
          incoming={shotsBy(opponentOf(seat), shots.slice(0, position))}
          // A phone has room for the odds of one board only.
          className={knower === undefined ? undefined : knower === seat ? "max-sm:hidden" : "max-sm:col-span-2"}
          {...(overlaid?.seat === opponentOf(seat) && oddsLayers(overlaid))}
        />
      ))}
      <div className="duel-wide grid grid-cols-1 gap-1.5">
        <Transport playhead={playhead} />
        <div className="flex flex-wrap items-center gap-x-3 gap-y-2">
          <div className="min-w-0 max-w-full lg:max-w-[52%]">
            <Choice
              isBare
              legend="Show"
              value={eyes}
              onChange={setEyes}
              options={[
                { value: "both", label: "Both fleets" },
                ...seats.map((seat) => ({ value: String(seat), label: `As ${names[seat]}` })),
              ]}
            />
          </div>
          <label className="flex min-h-8 items-center gap-1.5 text-sm font-medium sm:ml-auto">
            <input type="checkbox" className="size-4" checked={showsOdds} onChange={() => setShowsOdds(!showsOdds)} />
            Odds
          </label>
          <OddsLegend judgement={overlaid} />
        </div>
      </div>
      <div className="duel-side flex flex-col gap-2">
        <Commentary
          names={names}
          shot={shots[position - 1]}
          judgement={judgement}
          reviewing={reviewing}
          isQuiet={playhead.isPlaying}
        />
        <WinChart
          names={names}
          seat={knower ?? ownSeat ?? 0}
          firstPlayerChances={review?.winChances}
          playhead={playhead}
        />
        <Choice<typeof tab> isBare legend="Details" options={tabs} value={tab} onChange={setTab} />
        {tab === "summary" ? (
          <Summary names={names} review={review} onPick={showShot} />
        ) : (
          <ShotList
            shots={shots}
            names={names}
            current={position}
            onPick={showShot}
            badgeFor={(index) => review?.shots[index] && <GradeBadge isShort grade={review.shots[index].grade} />}
            className="min-h-64 grow"
          />
        )}
      </div>
    </div>
  );
}
