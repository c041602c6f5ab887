import type { ReactNode } from "react";
import { LobbyLink } from "@/app/_shell/lobby-link";
import { DeadEnd } from "@/components/ui/dead-end";

export default function NotFound(): ReactNode {
  return (
    <DeadEnd title="No such invitation" text="Check that the link is whole, or ask your friend for a new one.">
      <LobbyLink />
    </DeadEnd>
  );
}
