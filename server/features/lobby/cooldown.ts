import { eq } from "drizzle-orm";
import type { Database } from "@/db/connection";
import { users } from "@/db/schema/users";
import { absentSeats } from "@/engine/rules/match";
import type { EndedMatch } from "@/server/core/matches/hooks";
import type { User } from "@/server/core/users/lock-users";
import { dayMs } from "@/server/runtime/calendar";
import type { Refusal } from "@/server/words/refusal";
import { timeToWait } from "@/words/durations";
import { lobbyRefusals } from "./refusals";

const freeAbandons = 2;
const firstWaitMs = 60_000;
const longestWaitMs = 60 * 60_000;
const forgottenAfterMs = dayMs;

/** Leaving a match from the lobby adds to a user's count, and finishing one takes one off. */
export async function countAbandons(tx: Database, { stored, users: locked, endedAt: now }: EndedMatch): Promise<void> {
  const { match, origin, capped, holders } = stored;
  if (origin !== "lobby") return;
  if (match.phase !== "aborted") {
    for (const { id, abandons } of locked.filter((user) => user.abandons > 0)) {
      await tx
        .update(users)
        .set({ abandons: abandons - 1 })
        .where(eq(users.id, id));
    }
    return;
  }
  // Leaving a match that turned out to be unranked is nobody's fault.
  if (capped) return;
  const atFault = absentSeats(match);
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
  return lobbyRefusals.cooldown({ abandons, wait: timeToWait(leftMs) });
}
