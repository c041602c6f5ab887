"use client";

import type { ReactNode } from "react";
import { useWords } from "#words";
import { versusText, watersText } from "@/app/_features/matches/words";
import { Board } from "@/components/board/board";
import { resultOf } from "@/components/board/scene";
import type { Game } from "@/engine/record/game";
import { rulesNamed } from "@/engine/rules/rule-set";
import { opponentOf, seats } from "@/engine/rules/seat";
import { shotsBy } from "@/engine/rules/shot";
import { PlaybackControls } from "./playback-controls";
import { usePlayhead } from "./use-playhead";
import { endingOf } from "./words";

/** For another site's frame: the boards and their controls. It has no session, and calls no procedure. */
export function Embed({ id, game, site }: { id: string; game: Game; site: string }): ReactNode {
  const t = useWords();
  const { names, fleets, shots } = game;
  const playhead = usePlayhead(shots.length, { startsAtFirstShot: true });
  const { position } = playhead;
  const shot = shots[position - 1];
  const news = shot
    ? t("reviews.whoFired", { name: names[shot.seat], cell: shot.cell, result: resultOf(shot) })
    : t("reviews.beforeTheFirstShot");

  return (
    <div className="mx-auto grid max-w-[max(20rem,200dvh-17rem)] grid-cols-2 gap-x-3 gap-y-1 p-2">
      <h1 className="sr-only">{versusText(t, names)}</h1>
      {seats.map((seat) => {
        const incoming = shotsBy(opponentOf(seat), shots.slice(0, position));
        return (
          <div key={seat} className="grid min-w-0 grid-cols-1">
            <bdi className="truncate text-sm font-semibold">{names[seat]}</bdi>
            <Board
              size={rulesNamed(game.rules).size}
              label={watersText(t, names[seat])}
              ships={fleets[seat]}
              shots={incoming}
            />
          </div>
        );
      })}
      <div className="col-span-2">
        <PlaybackControls playhead={playhead} />
        <div className="flex flex-wrap items-baseline justify-between gap-x-3 text-sm">
          <p role="status" aria-live={playhead.isPlaying ? "off" : "polite"} className="wrap-anywhere font-semibold">
            {position === shots.length ? endingOf(t, game) : news}
          </p>
          <a
            href={`/replay/${id}?shot=${position}`}
            target="_blank"
            rel="noopener"
            className="link wrap-anywhere py-0.5 text-muted"
          >
            {t("reviews.seeReviewOn", { site })}
          </a>
        </div>
      </div>
    </div>
  );
}
