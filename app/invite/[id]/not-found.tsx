import type { ReactNode } from "react";
import { ButtonLink } from "@/components/ui/button";
import { DeadEnd } from "@/components/ui/dead-end";

export default function NotFound(): ReactNode {
  return (
    <DeadEnd title="No such invitation" text="Check that the link is whole, or ask your friend for a new one.">
      <ButtonLink tone="main" href="/">
        Go to the lobby
      </ButtonLink>
    </DeadEnd>
  );
}
