import { usePathname } from "next/navigation";
import type { ReactNode } from "react";
import { api } from "@/app/_api/client";
import { useWatchedMatch } from "@/app/_features/matches/use-watched-match";
import { ConfirmButton } from "@/app/_shell/confirm-button";
import { ButtonLink } from "@/components/ui/button";
import { Notice } from "@/components/ui/notice";

export function CarriedMatch({ id }: { id: string }): ReactNode {
  const path = usePathname();

  const hasEnded = Boolean(useWatchedMatch(id)?.endedAt);
  if (hasEnded || path.startsWith("/match/")) return null;
  return (
    <Notice>
      <span className="min-w-0 py-0.5">The match that you began as a guest is still open too.</span>
      <ButtonLink tone="main" href={`/match/${id}`}>
        Play
      </ButtonLink>
      <ConfirmButton
        question="Resign the match that you began as a guest?"
        consequence="It counts as a loss."
        yes="Yes, resign"
        onConfirm={() => api().match.resign.mutate({ id })}
      >
        Resign
      </ConfirmButton>
    </Notice>
  );
}
