import type { ReactNode } from "react";
import { ButtonLink } from "@/components/ui/button";
import { DeadEnd } from "@/components/ui/dead-end";

export default function NotFound(): ReactNode {
  return (
    <DeadEnd title="No such puzzle" text="Check that the link is whole.">
      <ButtonLink tone="main" href="/puzzles">
        Solve another
      </ButtonLink>
    </DeadEnd>
  );
}
