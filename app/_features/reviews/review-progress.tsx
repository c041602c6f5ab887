import type { ReactNode } from "react";
import { useWords } from "#words";
import { useConnectionState } from "@/app/_api/connection-state";
import { Button } from "@/components/ui/button";
import type { Reviewing } from "./use-review";

/** Why there is no review to show yet. */
export function ReviewProgress({ reviewing }: { reviewing: Reviewing }): ReactNode {
  const t = useWords();
  const { isLost } = useConnectionState();
  if (reviewing.state === "done") return null;
  if (reviewing.state === "refused") {
    return (
      <p className="flex items-center justify-between gap-2 text-sm text-signal">
        {reviewing.message}
        <Button className="shrink-0 text-ink" onClick={reviewing.retry}>
          {t("reviews.tryAgain")}
        </Button>
      </p>
    );
  }
  if (isLost) {
    return <p className="text-sm text-muted">{t("reviews.offline")}</p>;
  }
  return (
    <label className="grid gap-1 text-sm text-muted">
      {t("reviews.progress", { done: reviewing.done, total: reviewing.total })}
      <progress value={reviewing.done} max={Math.max(1, reviewing.total)} className="h-2 w-full accent-signal" />
    </label>
  );
}
