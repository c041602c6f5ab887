import { and, desc, eq, gt } from "drizzle-orm";
import { seats } from "@/db/schema/matches";
import type { Viewer } from "@/server/core/users/session";
import { dayMs } from "@/server/runtime/calendar";
import type { Runtime } from "@/server/runtime/runtime";
import { timeToWait } from "@/words/durations";
import { matchRefusals } from "./refusals";

/**
 * Called before a bot looks for a match of its own accord, since bots could otherwise fill the disk. A bot at its daily
 * limit may still play whoever invites it, and any match that is arranged for it.
 */
export async function refuseIfBotHasPlayedEnough({ db, config, now }: Runtime, viewer: Viewer): Promise<void> {
  if (viewer.kind !== "bot" || !config.limitsApply) return;
  const most = config.botMatchesADay;
  const [oldest] = await db
    .select({ finishedAt: seats.finishedAt })
    .from(seats)
    .where(and(eq(seats.userId, viewer.id), gt(seats.finishedAt, now() - dayMs)))
    .orderBy(desc(seats.finishedAt))
    .offset(most - 1)
    .limit(1);
  if (oldest?.finishedAt)
    throw matchRefusals.botHasPlayedEnough({ most, wait: timeToWait(oldest.finishedAt + dayMs - now()) });
}
