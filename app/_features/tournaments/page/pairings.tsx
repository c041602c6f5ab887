"use client";

import clsx from "clsx";
import { Gavel } from "lucide-react";
import { type ReactNode, useState } from "react";
import { api } from "@/app/_api/client";
import { useAction } from "@/app/_api/use-action";
import type { ListProps } from "@/app/_features/tournaments/field";
import { namesIn, opponentIdIn } from "@/app/_features/tournaments/field";
import type { Tournament, TournamentPairing } from "@/app/_features/tournaments/types";
import { useLatestPairings } from "@/app/_features/tournaments/use-tournament";
import { roundName } from "@/app/_features/tournaments/words";
import { Button } from "@/components/ui/button";
import { Dialog } from "@/components/ui/dialog";
import { Fault } from "@/components/ui/fault";
import { Link } from "@/components/ui/link";
import { ordinal } from "@/components/ui/words";

const shownAtFirst = 150;
const decisions = {
  forfeit: "By forfeit",
  organiser: "Decided by the organiser",
  unplayed: "Not counted",
  bye: null,
  play: null,
};

/** The latest round comes first, and in it whatever is still being played. */
export function Pairings({ tournament, viewerId, isOrganiser, addEarlier }: ListProps): ReactNode {
  const { format, round, state, bestOf, pairingCount } = tournament;
  const nameOf = namesIn(tournament);
  const [deciding, setDeciding] = useState<number | null>(null);
  const [most, setMost] = useState(shownAtFirst);
  const hasLatest = useLatestPairings(tournament, addEarlier, most);
  const ordered = tournament.pairings
    .toReversed()
    .sort((one, other) => (other.round ?? 0) - (one.round ?? 0) || Number(one.done) - Number(other.done));
  const decided = ordered.find(({ number }) => number === deciding);

  return (
    <>
      <ul className="text-sm">
        {ordered.slice(0, most).map((pairing, index) => {
          const { number, players, winner, decidedBy, matchIds, isPlaying, wins } = pairing;
          const mayDecide =
            isOrganiser &&
            state !== "cancelled" &&
            decidedBy !== "bye" &&
            (format !== "knockout" || pairing.round === round);
          const note = decidedBy ? decisions[decidedBy] : !isPlaying && "Waiting to start";
          return (
            <li key={number}>
              {pairing.round !== null && pairing.round !== ordered[index - 1]?.round && (
                <h2 className="caption pt-3 pb-1">{roundName(tournament, pairing.round)}</h2>
              )}
              <div
                className={clsx(
                  "flex min-h-11 items-center gap-2 border-t border-line px-1.5",
                  viewerId && players.includes(viewerId) && "bg-raised",
                )}
              >
                <p className="wrap-anywhere min-w-0 grow py-1">
                  <bdi translate="no" className="font-semibold">
                    {nameOf(winner ?? players[0])}
                  </bdi>
                  {decidedBy === "bye" ? (
                    " has a bye"
                  ) : (
                    <>
                      {winner ? " beat " : " against "}
                      <bdi translate="no" className={clsx(!winner && "font-semibold")}>
                        {nameOf(opponentIdIn(pairing, winner ?? players[0]))}
                      </bdi>
                    </>
                  )}
                  {bestOf > 1 &&
                    matchIds.length > 0 &&
                    ` ${(winner === players[1] ? wins.toReversed() : wins).join("–")}`}
                  {note && (
                    <span className="block text-xs text-muted">
                      {note}
                      {decidedBy !== "unplayed" && pairing.done && !winner && ": both lose"}
                    </span>
                  )}
                </p>
                {matchIds.map((matchId, place) => (
                  <Link key={matchId} href={`/match/${matchId}`} className="link shrink-0 px-1 py-2">
                    {isPlaying && place === matchIds.length - 1
                      ? "Watch"
                      : matchIds.length > 1
                        ? ordinal(place + 1)
                        : "Result"}
                  </Link>
                ))}
                {mayDecide && (
                  <Button
                    tone="quiet"
                    icon={Gavel}
                    aria-label={`Decide ${nameOf(players[0])} against ${nameOf(players[1])}`}
                    onClick={() => setDeciding(number)}
                  />
                )}
              </div>
            </li>
          );
        })}
      </ul>
      {pairingCount > most && (
        <Button disabled={!hasLatest} onClick={() => setMost(most + shownAtFirst)}>
          Show earlier matches
        </Button>
      )}
      {decided && <DecideDialog tournament={tournament} pairing={decided} onClose={() => setDeciding(null)} />}
    </>
  );
}

function DecideDialog({
  tournament,
  pairing,
  onClose,
}: {
  tournament: Tournament;
  pairing: TournamentPairing;
  onClose(): void;
}): ReactNode {
  const { isBusy, fault, run } = useAction();
  const winners = [...pairing.players, ...(tournament.format === "knockout" ? [] : [null])];
  return (
    <Dialog title="Decide this pairing" onClose={onClose}>
      <div className="grid grid-cols-1 gap-2">
        <p className="text-sm text-muted">
          Everyone sees that you decided it, and both players are told.{" "}
          {pairing.isPlaying
            ? "Their match is called off, and changes no rating."
            : "Matches and ratings stay as they are."}
        </p>
        {winners.map((winner) => (
          <Button
            key={winner}
            className="wrap-anywhere"
            disabled={isBusy}
            onClick={() =>
              run(() =>
                api().tournament.decide.mutate({ id: tournament.id, pairing: pairing.number, winner }).then(onClose),
              )
            }
          >
            {winner ? `${namesIn(tournament)(winner)} wins` : "Both lose"}
          </Button>
        ))}
        <Fault>{fault}</Fault>
      </div>
    </Dialog>
  );
}
