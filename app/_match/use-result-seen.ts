import type { MatchView } from "@/server/site/api-types";
import { usePreferences } from "../_shell/preferences-context";

/** Whether this browser has shown its player this result, or a later one. */
export function useResultSeen({ endedAt, you }: Pick<MatchView, "endedAt" | "you">): {
  isSeen: boolean;
  markSeen(): void;
} {
  const [{ resultsSeenUntil }, prefer] = usePreferences();
  const time = you !== null && endedAt ? Date.parse(endedAt) : 0;
  return { isSeen: time <= resultsSeenUntil, markSeen: () => prefer({ resultsSeenUntil: time }) };
}
