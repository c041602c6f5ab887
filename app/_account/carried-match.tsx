import { usePathname } from "next/navigation";
import type { ReactNode } from "react";
import { useEffect, useState } from "react";
import { api } from "@/app/_api/client";
import { useAction } from "@/app/_api/use-action";
import { Button, ButtonLink } from "@/components/ui/button";
import { Notice } from "@/components/ui/notice";

export function CarriedMatch({ id }: { id: string }): ReactNode {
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
