import { eq } from "drizzle-orm";
import type { Database } from "@/db/connection";
import { users } from "@/db/schema/accounts";
import { seats } from "@/engine/rules/seat";
import type { StoredMatch } from "../matches/stored-match";
import { Refusal, waitText } from "../runtime/refusal";

type User = typeof users.$inferSelect;

const freeAbandons = 2;
const firstWaitMs = 60_000;
const longestWaitMs = 60 * 60_000;
const forgottenAfterMs = 24 * 60 * 60_000;

/** For an aborted match, with its users locked. Leaving one that turned out to be unranked is nobody's fault. */
export async function noteAbandons(
  tx: Database,
  { match, origin, capped, holders }: StoredMatch,
  locked: readonly User[],
  now: number,
): Promise<void> {
  if (match.phase !== "aborted" || origin !== "lobby" || capped) return;
  const atFault = seats.filter((seat) => (match.abortedBy === null ? !match.fleets[seat] : match.abortedBy === seat));
  for (const user of locked.filter(({ id }) => atFault.some((seat) => holders[seat].id === id))) {
    const earlier = now - (user.abandonedAt ?? 0) < forgottenAfterMs ? user.abandons : 0;
    await tx
      .update(users)
      .set({ abandons: earlier + 1, abandonedAt: now })
      .where(eq(users.id, user.id));
  }
}

/** Null unless the user must wait. */
export function cooldownOf({ abandons, abandonedAt }: User, now: number): Refusal | null {
  if (abandons <= freeAbandons || abandonedAt === null) return null;
  const leftMs = abandonedAt + Math.min(firstWaitMs * 2 ** (abandons - freeAbandons - 1), longestWaitMs) - now;
  if (leftMs <= 0) return null;
  return new Refusal(
    "cooldown",
    `You have left ${abandons} matches before the battle began, which keeps others waiting. You can search again in ${waitText(leftMs)}. The wait doubles each time, and shrinks as you finish matches from the lobby.`,
  );
}
