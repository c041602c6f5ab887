import type { ReactNode } from "react";
import { withQuery } from "@/app/_api/address";
import { LobbyLink } from "@/app/_shell/lobby-link";
import { useViewer } from "@/app/_shell/session";
import { ButtonLink } from "@/components/ui/button";
import { DeadEnd } from "@/components/ui/dead-end";
import type { Offer } from "@/server/site/api-types";

function wordsFor({ state, role, from, to }: Offer): { title: string; text: string } {
  const next =
    role === "inviter"
      ? "You can make a new one in the lobby."
      : `Ask ${from} for a new one, or find a match in the lobby.`;
  const words = {
    open: { title: `This invitation is for ${to}`, text: "If that is you, sign in to accept it." },
    accepted: { title: "This invitation has been used", text: `${to} accepted it. ${next}` },
    declined: { title: "This invitation was declined", text: next },
    withdrawn: { title: "This invitation was withdrawn", text: next },
    expired: { title: "This invitation has expired", text: next },
  };
  return words[state];
}

/** An invitation that this viewer cannot accept. */
export function Closed({ offer }: { offer: Offer }): ReactNode {
  const maySignIn = useViewer()?.kind !== "member" && offer.state === "open";
  return (
    <DeadEnd {...wordsFor(offer)}>
      {maySignIn && (
        <ButtonLink tone="main" href={withQuery("/signin", { next: `/invite/${offer.id}` })}>
          Sign in
        </ButtonLink>
      )}
      {offer.matchId && <ButtonLink href={`/match/${offer.matchId}`}>Go to the match</ButtonLink>}
      <LobbyLink isMain={!maySignIn} />
    </DeadEnd>
  );
}
