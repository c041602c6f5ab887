import type { ReactNode } from "react";
import { SiteTitle } from "@/app/_shell/site";
import { ButtonLink } from "@/components/ui/button";
import { DeadEnd } from "@/components/ui/dead-end";

export function NoSuchMatch(): ReactNode {
  return (
    <DeadEnd title="No such match" text="Check that the link is whole, or look for the match among the replays.">
      <SiteTitle>No such match</SiteTitle>
      <ButtonLink tone="main" href="/replays">
        Browse replays
      </ButtonLink>
    </DeadEnd>
  );
}
