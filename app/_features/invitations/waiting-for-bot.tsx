import type { ReactNode } from "react";
import { api } from "@/app/_api/client";
import { useAction } from "@/app/_api/use-action";
import { Button } from "@/components/ui/button";
import { DeadEnd } from "@/components/ui/dead-end";
import { Fault } from "@/components/ui/fault";
import type { Offer } from "@/server/site/api-types";

export function WaitingForBot({ offer, onClosed }: { offer: Offer; onClosed(offer: Offer): void }): ReactNode {
  const { fault, run } = useAction();
  return (
    <DeadEnd
      title={`Waiting for ${offer.to}`}
      text="A bot that is online accepts as soon as it is between matches. The match then starts by itself."
    >
      <Button onClick={() => run(() => api().invitation.withdraw.mutate({ id: offer.id }).then(onClosed))}>
        Withdraw
      </Button>
      <Fault>{fault}</Fault>
    </DeadEnd>
  );
}
