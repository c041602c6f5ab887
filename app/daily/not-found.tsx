import type { ReactNode } from "react";
import { ButtonLink } from "@/components/ui/button";
import { DeadEnd } from "@/components/ui/dead-end";

export default function NotFound(): ReactNode {
  return (
    <DeadEnd title="No fleet for that day" text="There is one for each day from this site’s first until today.">
      <ButtonLink tone="main" href="/daily">
        Hunt today’s fleet
      </ButtonLink>
    </DeadEnd>
  );
}
