import type { ReactNode } from "react";
import { LobbyLink } from "@/app/_shell/lobby-link";
import { DeadEnd } from "@/components/ui/dead-end";

/** In place of the board, where a fleet would be refused once it was placed. */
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
