import type { WaitingFleet } from "@/server/site/api-types";

export function waitingTitle({ for: audience, to }: Pick<WaitingFleet, "for" | "to">): string {
  return audience === "pool"
    ? "Your fleet waits for the next player"
    : to
      ? `Your fleet waits for ${to}`
      : "Your fleet waits behind its link";
}
