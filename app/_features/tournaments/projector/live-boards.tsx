"use client";

import clsx from "clsx";
import type { ReactNode } from "react";
import { useWords } from "#words";
import { useWatchedMatch } from "@/app/_features/matches/use-watched-match";
import { watersText } from "@/app/_features/matches/words";
import { namesIn, opponentIdIn } from "@/app/_features/tournaments/field";
import type { Tournament } from "@/app/_features/tournaments/types";
import { Board } from "@/components/board/board";
import { QrCode } from "@/components/ui/qr-code";
import { rulesNamed } from "@/engine/rules/rule-set";
import { opponentOf, seats } from "@/engine/rules/seat";
import { shotsBy } from "@/engine/rules/shot";

const mostBoards = 4;

/** The matches of the best placed players, or between rounds, what the last one brought. */
export function LiveBoards({ tournament, url }: { tournament: Tournament; url: string }): ReactNode {
  const t = useWords();
  const { standings, pairings, round } = tournament;
  const nameOf = namesIn(t, tournament);
  const placeOf = (playerId: string | null): number =>
    standings.findIndex((standing) => standing.playerId === playerId);
  const byBestPlayer = (among: typeof pairings): typeof pairings =>
    among.toSorted((one, other) => Math.min(...one.players.map(placeOf)) - Math.min(...other.players.map(placeOf)));
  const shown = byBestPlayer(pairings.filter(({ isPlaying }) => isPlaying)).slice(0, mostBoards);
  const results = byBestPlayer(
    pairings.filter((pairing) => (pairing.round ?? round) === round && pairing.winner && pairing.players[1]).slice(-64),
  ).slice(0, 10);

  return (
    <div className="flex grow-3 flex-col gap-[0.6em]">
      {shown.length > 0 ? (
        <div
          className={clsx(
            "grid min-h-0 grow content-center gap-x-[1em] gap-y-[0.6em]",
            shown.length === 1
              ? "grid-cols-1"
              : shown.length === 2
                ? "grid-cols-[minmax(0,22em)] justify-center"
                : "grid-cols-2",
          )}
        >
          {shown.map(({ matchIds }) => (
            <LiveBoard key={matchIds.at(-1)} id={matchIds.at(-1) ?? ""} nameOf={nameOf} />
          ))}
        </div>
      ) : (
        <ul
          aria-label={t("tournaments.latestResults")}
          className="grid min-h-0 grow grid-cols-1 content-center gap-[0.4em] overflow-hidden text-[1.1em]"
        >
          {results.map((pairing) => (
            <li key={pairing.number} className="truncate">
              {t.rich("tournaments.beat", {
                first: () => (
                  <bdi translate="no" className="font-semibold">
                    {nameOf(pairing.winner)}
                  </bdi>
                ),
                verb: (inside) => <span className="text-muted">{inside}</span>,
                second: () => <bdi translate="no">{nameOf(opponentIdIn(pairing, pairing.winner ?? ""))}</bdi>,
              })}
            </li>
          ))}
        </ul>
      )}
      {tournament.takesEntries && (
        <div className="flex items-center justify-end gap-[0.6em] text-muted">
          {t("tournaments.lateScanToJoin")}
          <div className="size-[5.5em]">
            <QrCode text={url} label={t("tournaments.qrCode")} />
          </div>
        </div>
      )}
    </div>
  );
}

/** It shows what a spectator sees, also when whoever is signed in on the projector is one of the two. */
function LiveBoard({ id, nameOf }: { id: string; nameOf(playerId: string): string }): ReactNode {
  const t = useWords();
  const view = useWatchedMatch(id);
  return (
    <div className="grid grid-cols-2 gap-[0.3em]">
      {seats.map((seat) => {
        const name = view ? nameOf(view.players[seat].id) : "…";
        return (
          <div key={seat} className="grid min-w-0 grid-cols-1">
            <bdi
              translate="no"
              className={clsx("truncate text-center text-[0.75em] font-semibold", view?.turn === seat && "text-signal")}
            >
              {name}
            </bdi>
            <Board
              size={view ? rulesNamed(view.rules).size : undefined}
              label={watersText(t, name)}
              shots={shotsBy(opponentOf(seat), view?.shots ?? [])}
            />
          </div>
        );
      })}
    </div>
  );
}
