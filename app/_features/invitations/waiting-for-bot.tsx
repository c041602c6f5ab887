import type { ReactNode } from "react";
import { useWords } from "#words";
import { api } from "@/app/_api/client";
import { useAction } from "@/app/_api/use-action";
import { Button } from "@/components/ui/button";
import { DeadEnd } from "@/components/ui/dead-end";
import { Fault } from "@/components/ui/fault";
import type { Offer } from "@/server/site/api-types";

export function WaitingForBot({ offer, onClosed }: { offer: Offer; onClosed(offer: Offer): void }): ReactNode {
  const t = useWords();
  const { fault, run } = useAction();
  return (
    <DeadEnd title={t("invitations.waitingForTo", { to: offer.to ?? "" })} text={t("invitations.waitingForBot")}>
      <Button onClick={() => run(() => api().invitation.withdraw.mutate({ id: offer.id }).then(onClosed))}>
        {t("invitations.withdraw")}
      </Button>
      <Fault>{fault}</Fault>
    </DeadEnd>
  );
}
