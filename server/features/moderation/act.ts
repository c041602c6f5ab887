// What every staff action goes through, from a page or from the command line: the check of who may, the log, and the notice to the player.

import { eq, max } from "drizzle-orm";
import type { Database } from "@/db/connection";
import { staffActions } from "@/db/schema/moderation";
import { users } from "@/db/schema/users";
import type { NoticeContent } from "@/server/core/inbox/kinds";
import { notify } from "@/server/core/inbox/notify";
import { type Member, requireMember } from "@/server/core/users/find-member";
import { lockUsers, type User } from "@/server/core/users/lock-users";
import { userRefusals } from "@/server/core/users/refusals";
import { asStaff } from "@/server/core/users/staff";
import type { Runtime } from "@/server/runtime/runtime";
import { inTransaction, type Transaction } from "@/server/runtime/transaction";
import type { OwnChange } from "./changes";
import type { Change, StaffRequest } from "./hooks";
import { kindOfAction } from "./hooks";
import type { StaffParams } from "./notices";
import { moderationRefusals } from "./refusals";

/** What an action has done, and what its player is told. */
export type DoneAction<Done extends Change = OwnChange> = { change: Done; notice?: NoticeContent };

const uuidPattern = /^[0-9a-f]{8}(-[0-9a-f]{4}){3}-[0-9a-f]{12}$/;

/** By a username, or by an id, since a guest has no name. */
export async function requireUser(db: Database, nameOrId: string): Promise<User> {
  if (!uuidPattern.test(nameOrId)) return requireMember(db, nameOrId);
  const [user] = await db.select().from(users).where(eq(users.id, nameOrId));
  if (!user || user.kind === "deleted") throw userRefusals.noSuchPlayer();
  return user;
}

export function withAccount(user: User): Member {
  if (user.username === null) throw moderationRefusals.notForGuests();
  return { ...user, username: user.username };
}

/** A bot counts as its owner does. */
export async function belongsToStaff(db: Database, { role, ownerId }: User): Promise<boolean> {
  return (ownerId === null ? role : (await requireUser(db, ownerId)).role) !== "member";
}

/** Locks whoever acts and whoever is acted on, so that neither's role can change before the transaction ends. */
export async function authorize(tx: Transaction, { by }: StaffRequest, userId: string | null): Promise<User | null> {
  const locked = await lockUsers(
    tx,
    [by?.id, userId].filter((id) => typeof id === "string"),
  );
  const user = locked.find(({ id, kind }) => id === userId && kind !== "deleted") ?? null;
  if (!by) return user;
  if (asStaff(locked.find(({ id }) => id === by.id))?.role !== by.role) throw userRefusals.staffOnly();
  if (by.role === "moderator" && user && (await belongsToStaff(tx, user))) throw moderationRefusals.moderatorOnStaff();
  return user;
}

/**
 * Logs an action and tells its player. Call it in the action's transaction, after `authorize`: a refusal here rolls the
 * action back.
 */
export async function logAndNotify(
  runtime: Runtime,
  tx: Transaction,
  { by, why, undoes }: StaffRequest,
  user: User | null,
  { change, notice }: DoneAction<Change>,
): Promise<void> {
  const kind = kindOfAction(runtime, change);
  if (by?.role === "moderator" && kind.isForAdmins) throw moderationRefusals.adminsOnly();
  const userId = user?.id ?? null;
  const subject = kind.subject(change, userId);
  const isUndo = undoes !== undefined;
  if (isUndo) {
    const [latest] = await tx
      .select({ id: max(staffActions.id) })
      .from(staffActions)
      .where(eq(staffActions.subject, subject));
    if (latest?.id !== undoes) throw moderationRefusals.changedSince();
  }
  const [line] = await tx
    .insert(staffActions)
    .values({ byId: by?.id, userId, subject, change, why, isUndo, createdAt: runtime.now() })
    .returning({ id: staffActions.id });
  if (!user || !notice || user.id === by?.id) return;

  const params = { ...notice.params, ...({ why, isAboutBot: user.kind === "bot" } satisfies StaffParams) };
  const to = { userId: user.ownerId ?? user.id, aboutId: user.id, topic: `staff ${line?.id}` };
  await notify(runtime, tx, [{ kind: notice.kind, params, ...to, path: "/about#house-rules" }]);
}

/** Does something to a user, logs it and tells them, all or nothing. `work` gives null if there is nothing to change. */
export function actOn(
  runtime: Runtime,
  request: StaffRequest,
  userId: string,
  work: (tx: Transaction, user: User) => Promise<DoneAction | null>,
): Promise<void> {
  return inTransaction(runtime, (tx) => actWithin(runtime, tx, request, userId, work));
}

export async function actWithin(
  runtime: Runtime,
  tx: Transaction,
  request: StaffRequest,
  userId: string,
  work: (tx: Transaction, user: User) => Promise<DoneAction | null>,
): Promise<void> {
  const user = await authorize(tx, request, userId);
  if (!user) throw userRefusals.noSuchPlayer();
  const done = await work(tx, user);
  if (!done) return;
  await logAndNotify(runtime, tx, request, user, done);
  tx.afterCommit(() => runtime.bus.publish(`session:${userId}`));
}

export async function updateUser(tx: Transaction, id: string, values: Partial<User>): Promise<void> {
  await tx.update(users).set(values).where(eq(users.id, id));
}
