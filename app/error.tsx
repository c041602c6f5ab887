"use client";

import type { ReactNode } from "react";
import { Button } from "@/components/ui/button";
import { DeadEnd } from "@/components/ui/page";

export default function ErrorPage(): ReactNode {
  return (
    <DeadEnd
      title="This page did not load"
      text="The server could not answer just now. Your matches and ratings are safe."
    >
      <Button tone="main" onClick={() => location.reload()}>
        Try again
      </Button>
    </DeadEnd>
  );
}
