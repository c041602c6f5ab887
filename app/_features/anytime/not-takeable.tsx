import type { ReactNode } from "react";
import { withQuery } from "@/app/_api/address";
import { anytimeInASentence } from "@/app/_features/matches/words";
import { LobbyLink } from "@/app/_shell/lobby-link";
import { ButtonLink } from "@/components/ui/button";
import { DeadEnd } from "@/components/ui/dead-end";
import type { WaitingFleet } from "@/server/site/api-types";

function wordsFor({ state, role, from, to }: WaitingFleet): { title: string; text: string } {
  const next =
    role === "owner"
      ? "You can put out another from the lobby."
      : `Ask ${from} for another, or find a match in the lobby.`;
  if (state === "waiting") {
    return role === "onlooker"
      ? { title: `This fleet is for ${to}`, text: "If that is you, sign in to take it on." }
      : {
          title: `${from} challenges you`,
          text: `${anytimeInASentence} This match is ranked, so it needs an account.`,
        };
  }
  const titles = {
    taken: `${to} has taken this fleet on`,
    declined: "This fleet was declined",
    withdrawn: "This fleet was withdrawn",
    lapsed: "This fleet has lapsed",
  };
  return { title: titles[state], text: next };
}

export function NotTakeable({ fleet, isMember }: { fleet: WaitingFleet; isMember: boolean }): ReactNode {
  const maySignIn = !isMember && fleet.state === "waiting";
  return (
    <DeadEnd {...wordsFor(fleet)}>
      {maySignIn && (
        <ButtonLink tone="main" href={withQuery(fleet.to ? "/signin" : "/signup", { next: `/fleet/${fleet.id}` })}>
          {fleet.to ? "Sign in" : "Sign up or in"}
        </ButtonLink>
      )}
      {fleet.matchId && <ButtonLink href={`/match/${fleet.matchId}`}>Go to the match</ButtonLink>}
      <LobbyLink isMain={!maySignIn} />
    </DeadEnd>
  );
}
