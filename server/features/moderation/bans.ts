import { and, eq, isNull, or } from "drizzle-orm";
import { users } from "@/db/schema/users";
import { refreshListing } from "@/server/core/ratings/listing";
import { botsOf } from "@/server/core/users/bots";
import type { User } from "@/server/core/users/lock-users";
import { withdrawUser } from "@/server/features/accounts/withdraw-user";
import { dayMs } from "@/server/runtime/calendar";
import { cancelJob, type Job, scheduleJob } from "@/server/runtime/jobs";
import type { Runtime } from "@/server/runtime/runtime";
import { inTransaction, type Transaction } from "@/server/runtime/transaction";
import { actOn, authorize, logAndNotify, requireUser, updateUser } from "./act";
import type { StaffRequest } from "./hooks";
import { moderationNotices } from "./notices";
import { moderationRefusals } from "./refusals";

export function endOfBan({ now }: Runtime, days: number | null | undefined): number | null {
  return days ? now() + Math.round(days * dayMs) : null;
}

/** When a bot's owner was banned, or null. If the bot's `bannedAt` equals this, it has no ban of its own. */
async function ownersBanOf(tx: Transaction, { ownerId }: User): Promise<number | null> {
  return ownerId === null ? null : (await requireUser(tx, ownerId)).bannedAt;
}

/** It ends their sessions and matches, and their bots'. Banning someone again changes the ban's end and its reason. */
export async function ban(
  runtime: Runtime,
  request: StaffRequest,
  userId: string,
  until: number | null,
): Promise<void> {
  await actOn(runtime, request, userId, async (tx, user) => {
    if (user.id === request.by?.id) throw moderationRefusals.notOnYourself();
    const ownersBan = await ownersBanOf(tx, user);
    const ownBan = user.bannedAt === ownersBan ? null : user.bannedAt;
    const earlier = ownBan === null ? null : { until: user.bannedUntil };
    const bannedAt = ownBan ?? Math.max(runtime.now(), (ownersBan ?? 0) + 1);
    // A first ban ends the sessions for good, except a guest's, who could not sign in again after it.
    const sessionVersion = user.sessionVersion + (earlier || user.kind === "guest" ? 0 : 1);
    await updateUser(tx, userId, { bannedAt, bannedUntil: until, banReason: request.why, sessionVersion });
    // The bots' tokens are kept, to work again when the ban is over.
    const bots = await tx
      .update(users)
      .set({ bannedAt })
      .where(and(eq(users.ownerId, userId), isNull(users.bannedAt)))
      .returning({ id: users.id });
    await refreshListing(tx, [userId, ...bots.map(({ id }) => id)]);

    if (until === null) await cancelJob(tx, endBanJob, userId);
    else await scheduleJob(runtime, tx, endBanJob, { key: userId, input: { userId }, dueAt: until });
    const forMs = until === null ? null : until - runtime.now();
    return { change: { action: "ban", until, earlier }, notice: moderationNotices.staffBanned({ forMs }) };
  });
  for (const { id } of [{ id: userId }, ...(await botsOf(runtime.db, userId))])
    await withdrawUser(runtime, id, async () => {});
}

/** A bot whose owner is banned goes on sharing that ban. */
async function liftBan(tx: Transaction, user: User, bannedAt: number): Promise<void> {
  const { id } = user;
  const ownersBan = await ownersBanOf(tx, user);
  if (ownersBan !== null) return updateUser(tx, id, { bannedAt: ownersBan, bannedUntil: null, banReason: null });
  const bannedWithThem = and(eq(users.ownerId, id), eq(users.bannedAt, bannedAt));
  const freed = await tx
    .update(users)
    .set({ bannedAt: null, bannedUntil: null, banReason: null })
    .where(or(eq(users.id, id), bannedWithThem))
    .returning({ id: users.id });
  await refreshListing(
    tx,
    freed.map((one) => one.id),
  );
}

export function unban(runtime: Runtime, request: StaffRequest, userId: string): Promise<void> {
  return actOn(runtime, request, userId, async (tx, user) => {
    if (user.bannedAt === null) return null;
    if (user.bannedAt === (await ownersBanOf(tx, user))) throw moderationRefusals.botSharesBan();
    await liftBan(tx, user, user.bannedAt);
    await cancelJob(tx, endBanJob, userId);
    return { change: { action: "unban", until: user.bannedUntil }, notice: moderationNotices.staffUnbanned() };
  });
}

export const endBanJob: Job<{ userId: string }> = {
  kind: "end-ban",
  timeLimitMs: 30_000,
  // Retried almost without limit, since the ban must end however long the database is down.
  mostTries: 10_000,
  atOnce: 1,
  run: (runtime, { input: { userId } }) =>
    inTransaction(runtime, async (tx) => {
      const request = { by: null, why: null };
      const user = await authorize(tx, request, userId);
      if (!user || user.bannedAt === null || user.bannedUntil === null || user.bannedUntil > runtime.now()) return;
      await liftBan(tx, user, user.bannedAt);
      await logAndNotify(runtime, tx, request, user, {
        change: { action: "ban-ended" },
        notice: moderationNotices.staffBanEnded(),
      });
    }),
};
