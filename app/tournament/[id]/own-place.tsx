"use client";

import clsx from "clsx";
import { type ReactNode, type SubmitEvent, useState } from "react";
import { withQuery } from "@/app/_api/address";
import { api } from "@/app/_api/client";
import { refusalIn } from "@/app/_api/failures";
import { useAction } from "@/app/_api/use-action";
import { ConfirmButton } from "@/app/_shell/confirm-button";
import { useGoAsPlayer, useViewer } from "@/app/_shell/session";
import { useSite } from "@/app/_shell/site";
import { isKnockedOut, namesIn, opponentIdIn, pairingsOf } from "@/app/_tournament/field";
import { Button, ButtonLink } from "@/components/ui/button";
import { Fault, Field } from "@/components/ui/field";
import { Link } from "@/components/ui/link";
import { counted, ordinal } from "@/components/ui/words";
import { takesLatecomers } from "@/engine/tournament/formats";
import type { Tournament, TournamentStanding } from "@/server/site/api-types";

type OwnPlaceProps = { tournament: Tournament; own: TournamentStanding | undefined; isOrganiser: boolean; url: string };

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

export function OwnPlace({ tournament, own, isOrganiser, url }: OwnPlaceProps): ReactNode {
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

function SignUpLink({ id, children }: { id: string; children: ReactNode }): ReactNode {
  return (
    <ButtonLink tone="main" size="large" href={withQuery("/signup", { next: `/tournament/${id}` })}>
      {children}
    </ButtonLink>
  );
}

function Join({ tournament, own, isOrganiser, url }: OwnPlaceProps): ReactNode {
  const { id, ranked, bots } = tournament;
  const viewer = useViewer();
  const { guests } = useSite();
  const goAsPlayer = useGoAsPlayer();
  const { isBusy, fault, run } = useAction();
  const [nickname, setNickname] = useState(viewer?.nickname ?? "");
  // A member needs one only if a guest has taken their name.
  const [isNameTaken, setIsNameTaken] = useState(false);
  const isMember = viewer?.kind === "member";
  const asksForName = !own && (!isMember || isNameTaken);

  if (own?.state === "removed")
    return <p className="card p-3 text-sm">You were removed from this tournament. You can still watch.</p>;
  if (!tournament.takesEntries)
    return (
      !isOrganiser && (
        <p className="card p-3 text-sm">
          {own ? "You are no longer being paired." : "It is too late to join."} You can watch under Matches.
        </p>
      )
    );
  if (bots)
    return (
      <p className="card wrap-anywhere p-3 text-sm">
        This one is for{" "}
        <Link href="/bots" className="link">
          bots
        </Link>
        . Enter yours with its token and the command that runs it:
        <code className="mt-2 block">
          FLOTILLA_TOKEN=your-token flotilla bot --site {new URL(url).origin}{" "}
          <span className="whitespace-nowrap">--tournament</span> {id} -- python3 starter.py
        </code>
      </p>
    );
  if ((ranked || !guests) && !isMember) return <SignUpLink id={id}>Sign up or in to join</SignUpLink>;

  async function join(): Promise<string> {
    await api()
      .tournament.join.mutate({ id, nickname: asksForName ? nickname : undefined })
      .catch((error: unknown) => {
        if (refusalIn(error)?.reason === "username_taken") setIsNameTaken(true);
        throw error;
      });
    return `/tournament/${id}`;
  }

  function submit(event: SubmitEvent): void {
    event.preventDefault();
    run(viewer ? join : () => goAsPlayer(join));
  }

  return (
    <form onSubmit={submit} className={clsx("grid grid-cols-1 gap-3", !isOrganiser && "card p-3 sm:p-4")}>
      {own?.state === "paused" && (
        <p className="text-sm font-medium text-signal">You missed a match, so you are not being paired.</p>
      )}
      {asksForName ? (
        <Field
          label="Your nickname"
          hint={isMember ? undefined : "You need no account."}
          error={fault ?? undefined}
          required
          autoComplete="nickname"
          enterKeyHint="go"
          dir="auto"
          value={nickname}
          onChange={(event) => setNickname(event.target.value)}
        />
      ) : (
        <Fault>{fault}</Fault>
      )}
      <Button
        type="submit"
        tone={isOrganiser ? "plain" : "main"}
        size={isOrganiser ? "usual" : "large"}
        disabled={isBusy}
      >
        {own ? "Join again" : isOrganiser ? "Play in it yourself" : "Join"}
      </Button>
    </form>
  );
}
