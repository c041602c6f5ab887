import type { MatchView } from "@/server/site/api-types";

/** When the viewer's match is lost or called off if they do nothing. Null while their clock is not running. */
export function ownDeadline({ clock, you, turn, phase, players }: MatchView): number | null {
  if (!clock || you === null) return null;
  const isDue = phase === "placing" ? !players[you].ready : turn === you;
  return isDue ? Date.parse(clock.deadline) : null;
}
