// For a player who has lost both their password and their recovery code.

import { and, eq, gt } from "drizzle-orm";
import { passwordResets, recoveryLinks } from "@/db/schema/accounts";
import { instantText } from "@/db/schema/columns";
import type { User } from "@/server/core/users/lock-users";
import { hashPassword } from "@/server/features/accounts/password";
import { newRecoveryCode } from "@/server/features/accounts/recovery-code";
import { refusal } from "@/server/refusals/refusal";
import { dayMs } from "@/server/runtime/calendar";
import { newId } from "@/server/runtime/id";
import type { Runtime } from "@/server/runtime/runtime";
import { actOn, type StaffRequest, updateUser, withAccount } from "./act";

const linkLastsMs = dayMs;

function refuseUnlessHasPassword({ by }: StaffRequest, user: User): void {
  const { id, kind, username } = withAccount(user);
  if (kind === "bot") throw refusal("botHasNoPassword", { name: username });
  // It would change a password without asking for the old one.
  if (id === by?.id) throw refusal("notOnYourself");
}

/** Nothing changes for the player until the link is used. It replaces any earlier link. */
export async function makeRecoveryLink(
  runtime: Runtime,
  request: StaffRequest,
  user: User,
): Promise<{ path: string; expiresAt: string }> {
  const { recoveryCode: code, recoveryHash: codeHash } = newRecoveryCode();
  const expiresAt = runtime.now() + linkLastsMs;
  await actOn(runtime, request, user.id, async (tx, locked) => {
    refuseUnlessHasPassword(request, locked);
    const link = { userId: user.id, codeHash, sessionVersion: locked.sessionVersion, expiresAt };
    await tx.insert(recoveryLinks).values(link).onConflictDoUpdate({ target: recoveryLinks.userId, set: link });
    return { change: { action: "recovery-link" }, notice: { kind: "staffMadeLink" } };
  });
  const query = new URLSearchParams({ name: withAccount(user).username, code });
  return { path: `/recover?${query}`, expiresAt: instantText(expiresAt) };
}

export function cancelRecoveryLink(runtime: Runtime, request: StaffRequest, userId: string): Promise<void> {
  return actOn(runtime, request, userId, async (tx, { sessionVersion }) => {
    const stillWorks = and(
      eq(recoveryLinks.sessionVersion, sessionVersion),
      gt(recoveryLinks.expiresAt, runtime.now()),
    );
    const cancelled = await tx
      .delete(recoveryLinks)
      .where(and(eq(recoveryLinks.userId, userId), stillWorks))
      .returning();
    if (cancelled.length === 0) throw refusal("recoveryLinkSpent");
    return { change: { action: "cancel-link" }, notice: { kind: "staffCancelledLink" } };
  });
}

/** Ends their sessions and voids their recovery code. Returns the new password. */
export async function resetPassword(runtime: Runtime, request: StaffRequest, userId: string): Promise<string> {
  const password = newId() + newId();
  const passwordHash = await hashPassword(password);
  await actOn(runtime, request, userId, async (tx, user) => {
    refuseUnlessHasPassword(request, user);
    const sessionVersion = user.sessionVersion + 1;
    await updateUser(tx, userId, { passwordHash, recoveryHash: null, unsavedRecoveryHash: null, sessionVersion });
    const reset = { userId, formerHash: user.passwordHash, sessionVersion, why: request.why };
    await tx.insert(passwordResets).values(reset).onConflictDoUpdate({ target: passwordResets.userId, set: reset });
    return { change: { action: "reset-password" }, notice: { kind: "staffResetPassword" } };
  });
  return password;
}
