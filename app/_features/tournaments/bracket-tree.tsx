import clsx from "clsx";
import type { ReactNode } from "react";
import { useWords } from "#words";
import { Link } from "@/components/ui/link";
import { namesIn, pathOfPairing } from "./field";
import type { Tournament } from "./types";
import { roundName } from "./words";

type BracketTreeProps = { tournament: Tournament; fromRound?: number; viewerId?: string };

/** A knockout's rounds side by side, with those still to come filled in as their winners are known. It is sized in `em`. */
export function BracketTree({ tournament, fromRound = 1, viewerId }: BracketTreeProps): ReactNode {
  const t = useWords();
  const { lastRound, pairings, bestOf } = tournament;
  const nameOf = namesIn(t, tournament);
  const rounds = Array.from({ length: lastRound ?? 0 }, (_, index) => index + 1).slice(fromRound - 1);
  const inRound = (round: number): typeof pairings => pairings.filter((pairing) => pairing.round === round);

  return (
    <div className="flex min-h-full gap-[0.75em]">
      {rounds.map((round) => {
        const [paired, before] = [inRound(round), inRound(round - 1)];
        const places = Array.from({ length: 2 ** ((lastRound ?? round) - round) }, (_, place) => place);
        return (
          <div key={round} className="flex min-w-[max(7em,8rem)] flex-1 basis-0 flex-col">
            <h2 className="mb-[0.3em] text-[0.8em] font-semibold uppercase tracking-wider text-muted">
              {roundName(t, tournament, round)}
            </h2>
            <ol className="flex grow flex-col justify-around gap-[0.3em]">
              {places.map((place) => {
                const pairing = paired[place];
                const path = pairing && pathOfPairing(pairing);
                const sides = ([0, 1] as const).map((side) => {
                  const playerId = pairing ? pairing.players[side] : (before[2 * place + side]?.winner ?? undefined);
                  const hasWon = Boolean(playerId) && pairing?.winner === playerId;
                  return (
                    <span
                      key={side}
                      className={clsx(
                        "flex justify-between gap-[0.5em] px-[0.5em] py-[0.1em]",
                        hasWon ? "font-semibold" : (pairing?.done || !playerId) && "text-muted",
                        playerId && playerId === viewerId && "bg-raised",
                      )}
                    >
                      <bdi translate="no" className="truncate">
                        {playerId === undefined ? "–" : nameOf(playerId)}
                      </bdi>
                      <span className={clsx("tabular-nums", hasWon && "text-good")}>
                        {bestOf > 1 && path ? pairing.wins[side] : hasWon && "✓"}
                        {hasWon && pairing?.decidedBy === "organiser" && "*"}
                      </span>
                    </span>
                  );
                });
                return (
                  <li
                    key={place}
                    className={clsx(
                      "rounded-control border bg-surface",
                      pairing?.isPlaying ? "border-signal" : "border-line",
                    )}
                  >
                    {path ? (
                      <Link href={path} className="block hover:bg-raised/50">
                        {sides}
                      </Link>
                    ) : (
                      sides
                    )}
                  </li>
                );
              })}
            </ol>
          </div>
        );
      })}
    </div>
  );
}
