"use client";

import { X } from "lucide-react";
import { usePathname, useRouter } from "next/navigation";
import type { ReactNode } from "react";
import { useEffect, useEffectEvent, useState } from "react";
import { api } from "@/app/_api/client";
import { useAction } from "@/app/_api/use-action";
import { useViewer } from "@/app/_shell/session";
import { Button, ButtonLink } from "@/components/ui/button";
import { Notice } from "@/components/ui/notice";
import type { AccountStatus } from "@/server/site/api-types";
import { takeTypedName } from "./enter";

/** What a member must hear of on any page: a new name, and a match that came with them from playing as a guest. */
export function AccountNotices(): ReactNode {
  const router = useRouter();
  const viewer = useViewer();
  const [formerName, setFormerName] = useState<string | null>(null);
  const [carriedMatchId, setCarriedMatchId] = useState<string | null>(null);

  const onStatus = useEffectEvent((status: AccountStatus | null) => {
    if (!status) return;
    setCarriedMatchId(status.carriedMatchId);
    const knownAs = takeTypedName() ?? viewer?.username;
    if (knownAs && knownAs.toLowerCase() !== status.username.toLowerCase()) setFormerName(knownAs);
    if (viewer?.username !== status.username) router.refresh();
  });
  const memberId = viewer?.kind === "member" ? viewer.id : null;
  useEffect(() => {
    if (memberId) return api().account.watch.subscribe(undefined, { onData: onStatus }).unsubscribe;
  }, [memberId]);

  if (!memberId) return null;
  return (
    <>
      {formerName && (
        <Notice>
          <span className="min-w-0 wrap-anywhere">{`The site’s host has changed your name from ${formerName} to ${viewer?.username}.`}</span>
          <Button tone="quiet" icon={X} aria-label="Dismiss" onClick={() => setFormerName(null)} />
        </Notice>
      )}
      {carriedMatchId && <CarriedMatch key={carriedMatchId} id={carriedMatchId} />}
    </>
  );
}

function CarriedMatch({ id }: { id: string }): ReactNode {
  const path = usePathname();
  const [isOpen, setIsOpen] = useState(true);
  const { isBusy, fault, run } = useAction();
  useEffect(
    () =>
      api().match.watch.subscribe(
        { id },
        { onData: (message) => message.type === "view" && message.view.endedAt !== null && setIsOpen(false) },
      ).unsubscribe,
    [id],
  );
  if (!isOpen || path.startsWith("/match/")) return null;
  return (
    <Notice>
      <span className="min-w-0 py-0.5">{fault ?? "The match that you began as a guest is still open too."}</span>
      <ButtonLink tone="main" href={`/match/${id}`}>
        Play
      </ButtonLink>
      <Button disabled={isBusy} onClick={() => run(() => api().match.resign.mutate({ id }))}>
        Resign
      </Button>
    </Notice>
  );
}
