// For a player who has lost both their password and their recovery code.

import { instantText } from "@/db/schema/columns";
import type { User } from "@/server/core/users/lock-users";
import { hashPassword } from "@/server/features/accounts/password";
import { newRecoveryCode } from "@/server/features/accounts/recovery-code";
import { dropRecoveryLink, storePasswordReset, storeRecoveryLink } from "@/server/features/accounts/staff-codes";
import { dayMs } from "@/server/runtime/calendar";
import { newId } from "@/server/runtime/id";
import type { Runtime } from "@/server/runtime/runtime";
import { actOn, updateUser, withAccount } from "./act";
import type { StaffRequest } from "./hooks";
import { moderationNotices } from "./notices";
import { moderationRefusals } from "./refusals";

const linkLastsMs = dayMs;

function refuseUnlessRecoverable({ by }: StaffRequest, user: User): void {
  const { id, kind, username } = withAccount(user);
  if (kind === "bot") throw moderationRefusals.botHasNoPassword({ name: username });
  // Staff may not recover their own account, which would change its password without asking for the old one.
  if (id === by?.id) throw moderationRefusals.notOnYourself();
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
    refuseUnlessRecoverable(request, locked);
    const link = { userId: user.id, codeHash, sessionVersion: locked.sessionVersion, expiresAt };
    await storeRecoveryLink(tx, link);
    return { change: { action: "recovery-link" }, notice: moderationNotices.staffMadeLink() };
  });
  const query = new URLSearchParams({ name: withAccount(user).username, code });
  return { path: `/recover?${query}`, expiresAt: instantText(expiresAt) };
}

export function cancelRecoveryLink(runtime: Runtime, request: StaffRequest, userId: string): Promise<void> {
  return actOn(runtime, request, userId, async (tx, user) => {
    if (!(await dropRecoveryLink(tx, user, runtime.now()))) throw moderationRefusals.recoveryLinkSpent();
    return { change: { action: "cancel-link" }, notice: moderationNotices.staffCancelledLink() };
  });
}

/** Ends their sessions and voids their recovery code. Returns the new password. */
export async function resetPassword(runtime: Runtime, request: StaffRequest, userId: string): Promise<string> {
  const password = newId() + newId();
  const passwordHash = await hashPassword(password);
  await actOn(runtime, request, userId, async (tx, user) => {
    refuseUnlessRecoverable(request, user);
    const sessionVersion = user.sessionVersion + 1;
    await updateUser(tx, userId, { passwordHash, recoveryHash: null, unsavedRecoveryHash: null, sessionVersion });
    const reset = { userId, formerHash: user.passwordHash, sessionVersion, why: request.why };
    await storePasswordReset(tx, reset);
    return { change: { action: "reset-password" }, notice: moderationNotices.staffResetPassword() };
  });
  return password;
}
