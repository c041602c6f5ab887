import type { ReactNode } from "react";
import { useConnectionState } from "@/app/_api/connection-state";
import { Button } from "@/components/ui/button";
import type { Reviewing } from "./use-review";

/** Why there is no review to show yet. */
export function ReviewProgress({ reviewing }: { reviewing: Reviewing }): ReactNode {
  const { isLost } = useConnectionState();
  if (reviewing.state === "done") return null;
  if (reviewing.state === "refused") {
    return (
      <p className="flex items-center justify-between gap-2 text-sm text-signal">
        {reviewing.message}
        <Button className="shrink-0 text-ink" onClick={reviewing.retry}>
          Try again
        </Button>
      </p>
    );
  }
  if (isLost) {
    return (
      <p className="text-sm text-muted">
        You are offline, and the review needs the server. It goes on when the connection is back.
      </p>
    );
  }
  return (
    <label className="grid gap-1 text-sm text-muted">
      The solver has judged {reviewing.done} of {reviewing.total} shots. You can already step through the game.
      <progress value={reviewing.done} max={Math.max(1, reviewing.total)} className="h-2 w-full accent-signal" />
    </label>
  );
}
