import { UserPlus } from "lucide-react";
import type { ReactNode } from "react";
import { ButtonLink } from "@/components/ui/button";
import { useOffers } from "../_invite/offers-context";
import { termsOfOffer } from "../_invite/words";

/** The player's own invitations that can still call them to a match. */
export function OpenOffers(): ReactNode {
  const open = useOffers().filter(({ role, state, rematchOf }) => role === "inviter" && state === "open" && !rematchOf);
  return open.map((offer) => (
    <section key={offer.id} className="card flex items-center gap-3 p-3 sm:px-4">
      <UserPlus size={28} className="shrink-0 text-muted max-sm:hidden" />
      <div className="min-w-0 grow">
        <h2 className="truncate font-display text-xl font-semibold">
          {offer.to ? `Waiting for ${offer.to}` : "Your link is open"}
        </h2>
        <p className="text-sm text-muted">{termsOfOffer(offer)}</p>
      </div>
      <ButtonLink href={`/invite/${offer.id}`}>Show</ButtonLink>
    </section>
  ));
}
