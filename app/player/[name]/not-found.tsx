import type { ReactNode } from "react";
import { ButtonLink } from "@/components/ui/button";
import { DeadEnd } from "@/components/ui/dead-end";

export default function NotFound(): ReactNode {
  return (
    <DeadEnd title="No such player" text="Nobody here has that name. Check the spelling, or look on the leaderboard.">
      <ButtonLink tone="main" href="/leaderboard">
        See the leaderboard
      </ButtonLink>
    </DeadEnd>
  );
}
