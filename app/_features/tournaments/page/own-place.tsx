"use client";

import type { ReactNode } from "react";
import { api } from "@/app/_api/client";
import { useAction } from "@/app/_api/use-action";
import { isKnockedOut, namesIn, opponentIdIn, pairingsOf } from "@/app/_features/tournaments/field";
import type { Tournament, TournamentStanding } from "@/app/_features/tournaments/types";
import { ConfirmButton } from "@/app/_shell/confirm-button";
import { useViewer } from "@/app/_shell/session";
import { useSite } from "@/app/_shell/site";
import { Button, ButtonLink } from "@/components/ui/button";
import { Fault } from "@/components/ui/fault";
import { counted, ordinal } from "@/components/ui/words";
import { takesLatecomers } from "@/engine/tournament/formats";
import type { PlaceProps } from "./join";
import { Join, SignUpLink } from "./join";

/** What an entrant is waiting for. */
function waitingWords(tournament: Tournament, { playerId }: TournamentStanding): string {
  const { state, format, paused, nextRoundAt, round, pairings } = tournament;
  const stay = "Keep this page open: your match starts by itself.";
  if (state === "open") return stay;
  if (isKnockedOut(tournament, playerId)) return "You are out. You can watch the rest.";
  const last = pairingsOf(tournament, playerId).at(-1);
  if (last && !last.done) {
    const opponent = namesIn(tournament)(opponentIdIn(last, playerId));
    if (last.isPlaying) return `Your match against ${opponent} is on.`;
    return last.matchIds.length > 0
      ? `Your next match against ${opponent} starts in a moment.`
      : `You play ${opponent} as soon as you are both out of your other matches.`;
  }
  const waiting = `Waiting for ${counted(pairings.filter(({ done }) => !done).length, "match", "matches")} to end. You can watch under Matches.`;
  if (format === "arena" && !tournament.takesEntries) return `Time is up. ${waiting}`;
  if (paused) return `The organiser has paused the tournament. ${stay}`;
  if (format === "arena") return `Waiting for an opponent to come free, other than your last. ${stay}`;
  if (nextRoundAt) return `The next round is about to start. ${stay}`;
  const sitsOut =
    last?.round !== round ? "You sit this round out. " : last.decidedBy === "bye" ? "You have a bye this round. " : "";
  return sitsOut + waiting;
}

export function OwnPlace({ tournament, own, isOrganiser, url }: PlaceProps): ReactNode {
  const { id, state, format } = tournament;
  const { isBusy, fault, run } = useAction();
  const isGuest = useViewer()?.kind === "guest";
  const { guests } = useSite();
  if (!own?.active) return <Join tournament={tournament} own={own} isOrganiser={isOrganiser} url={url} />;
  const inPlay = pairingsOf(tournament, own.playerId).find(({ isPlaying }) => isPlaying);
  const needsAccount = isGuest && !guests && !inPlay && !isKnockedOut(tournament, own.playerId);
  const leave = (): Promise<unknown> => api().tournament.leave.mutate({ id });
  const later = tournament.takesEntries
    ? "You can join again later."
    : takesLatecomers(format)
      ? "You cannot come back."
      : "You lose all your later pairings too, and cannot come back.";

  return (
    <section className="card grid grid-cols-1 gap-2 border-good/50 p-3 sm:p-4">
      <div className="flex items-center justify-between gap-2">
        <h2 className="wrap-anywhere min-w-0 font-display text-xl font-semibold">
          {state === "open" ? (
            <>
              You are in, <bdi translate="no">{own.name}</bdi>
            </>
          ) : (
            `You are ${ordinal(own.rank)}${format === "knockout" ? "" : `, on ${counted(own.points, "point")}`}`
          )}
        </h2>
        {state === "open" && (
          <Button tone="quiet" disabled={isBusy} onClick={() => run(leave)}>
            Leave
          </Button>
        )}
        {state !== "open" && !isKnockedOut(tournament, own.playerId) && (
          <ConfirmButton
            tone="quiet"
            question="Leave the tournament?"
            consequence={`You lose any match that you are in. ${later}`}
            yes="Yes, leave"
            onConfirm={leave}
          >
            Leave
          </ConfirmButton>
        )}
      </div>
      <p role="status" className="wrap-anywhere text-sm">
        {needsAccount
          ? "Guests can no longer play on this site, so your matches cannot start. With an account, you keep your place."
          : waitingWords(tournament, own)}
      </p>
      {needsAccount && <SignUpLink id={id}>Sign up or in to play</SignUpLink>}
      <Fault>{fault}</Fault>
      {inPlay && (
        <ButtonLink tone="main" href={`/match/${inPlay.matchIds.at(-1)}`}>
          Go to your match
        </ButtonLink>
      )}
    </section>
  );
}
