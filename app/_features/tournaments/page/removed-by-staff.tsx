import type { Metadata } from "next";
import type { ReactNode } from "react";
import { ButtonLink } from "@/components/ui/button";
import { DeadEnd } from "@/components/ui/dead-end";

const title = "Tournament removed";

export const removedMetadata: Metadata = { title, robots: { index: false } };

export function RemovedByStaff(): ReactNode {
  return (
    <DeadEnd title={title} text="The site’s staff have removed this tournament. No more of its matches will start.">
      <ButtonLink tone="main" href="/tournaments">
        See the tournaments
      </ButtonLink>
    </DeadEnd>
  );
}
