import type { ReactNode } from "react";
import { ButtonLink } from "@/components/ui/button";
import { DeadEnd } from "@/components/ui/dead-end";

export default function NotFound(): ReactNode {
  return (
    <DeadEnd title="No such tournament" text="Check that the link is whole, or scan the code again.">
      <ButtonLink tone="main" href="/tournaments">
        See the tournaments
      </ButtonLink>
    </DeadEnd>
  );
}
