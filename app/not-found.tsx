import type { ReactNode } from "react";
import { ButtonLink } from "@/components/ui/button";
import { DeadEnd } from "@/components/ui/dead-end";

export default function NotFound(): ReactNode {
  return (
    <DeadEnd title="Uncharted waters" text="There is no page at this address.">
      <ButtonLink tone="main" href="/">
        Go to the lobby
      </ButtonLink>
    </DeadEnd>
  );
}
