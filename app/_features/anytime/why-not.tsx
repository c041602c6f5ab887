import type { ReactNode } from "react";
import { LobbyLink } from "@/app/_shell/lobby-link";
import { DeadEnd } from "@/components/ui/dead-end";

/** Shown in place of the board when the server would refuse the fleet, so that nobody places one for nothing. */
export function WhyNot({
  title,
  reason,
  children,
}: {
  title: string;
  reason: string;
  children?: ReactNode;
}): ReactNode {
  return (
    <DeadEnd title={title} text={reason}>
      {children}
      <LobbyLink isMain={!children} />
    </DeadEnd>
  );
}
