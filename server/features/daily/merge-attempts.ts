import { and, eq, inArray } from "drizzle-orm";
import { dailyAttempts } from "@/db/schema/daily";
import { cellAtIndex } from "@/engine/rules/cell";
import { reportShots, sinksFleet } from "@/engine/rules/shot";
import type { Merge } from "@/server/core/users/hooks";
import type { Runtime } from "@/server/runtime/runtime";
import type { Transaction } from "@/server/runtime/transaction";
import { attemptOf } from "./attempt";
import { dailyRules, fleetOfDay } from "./days-fleet";

/**
 * On a day that both have played, the guest's shots go on from the member's, until the fleet is sunk. So no hunt that
 * was finished is lost, and nobody gets a better score from a second attempt as a guest.
 */
export async function mergeAttempts(runtime: Runtime, tx: Transaction, { guestId, memberId }: Merge): Promise<void> {
  const guests = await tx.delete(dailyAttempts).where(eq(dailyAttempts.userId, guestId)).returning();
  if (guests.length === 0) return;
  const days = guests.map(({ day }) => day);
  const members = await tx
    .select()
    .from(dailyAttempts)
    .where(and(eq(dailyAttempts.userId, memberId), inArray(dailyAttempts.day, days)))
    .for("update");

  const moved = guests.filter(({ day }) => !members.some((own) => own.day === day));
  if (moved.length > 0) await tx.insert(dailyAttempts).values(moved.map((row) => ({ ...row, userId: memberId })));

  for (const own of members) {
    const guest = guests.find(({ day }) => day === own.day);
    if (!guest) continue;
    const { fleet } = await fleetOfDay({ ...runtime, db: tx }, own.day);
    const cells = [...new Set([...own.shots, ...guest.shots])];
    const reports = reportShots(fleet, cells.map(cellAtIndex));
    const lastIndex = reports.findIndex((_, index) => sinksFleet(dailyRules, reports.slice(0, index + 1)));
    const isDone = lastIndex >= 0;
    await tx
      .update(dailyAttempts)
      .set({ shots: isDone ? cells.slice(0, lastIndex + 1) : cells, isDone, isOnTime: own.isOnTime || guest.isOnTime })
      .where(attemptOf(memberId, own.day));
  }
}
