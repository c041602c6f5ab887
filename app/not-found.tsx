import type { ReactNode } from "react";
import { DeadEnd } from "@/components/ui/dead-end";
import { LobbyLink } from "./_shell/lobby-link";

export default function NotFound(): ReactNode {
  return (
    <DeadEnd title="Uncharted waters" text="There is no page at this address.">
      <LobbyLink />
    </DeadEnd>
  );
}
