"use client";

import { usePathname, useRouter } from "next/navigation";
import type { ReactNode } from "react";
import { useEffect, useEffectEvent, useState } from "react";
import { api } from "@/app/_api/client";
import { useAction } from "@/app/_api/use-action";
import { useViewer } from "@/app/_shell/session";
import { Button, ButtonLink } from "@/components/ui/button";
import { Notice } from "@/components/ui/notice";
import type { AccountStatus } from "@/server/site/api-types";

/** Keeps a member's name and role up to date on any page, and tells of a match that came with them from playing as a guest. */
export function AccountNotices(): ReactNode {
  const router = useRouter();
  const viewer = useViewer();

  const [carriedMatchId, setCarriedMatchId] = useState<string | null>(null);

  const onStatus = useEffectEvent((status: AccountStatus | null) => {
    if (!status) return;
    setCarriedMatchId(status.carriedMatchId);
    if (viewer?.username !== status.username || (viewer.role ?? "member") !== status.role) router.refresh();
  });
  const memberId = viewer?.kind === "member" ? viewer.id : null;
  useEffect(() => {
    if (memberId) return api().account.watch.subscribe(undefined, { onData: onStatus }).unsubscribe;
  }, [memberId]);

  return memberId && carriedMatchId && <CarriedMatch key={carriedMatchId} id={carriedMatchId} />;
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
