import type { ReactNode } from "react";
import { ButtonLink } from "@/components/ui/button";

export function LobbyLink({ isMain = true }: { isMain?: boolean }): ReactNode {
  return (
    <ButtonLink tone={isMain ? "main" : "plain"} href="/">
      Go to the lobby
    </ButtonLink>
  );
}
