import type { SQL } from "drizzle-orm";
import { and, eq, exists, gt, or } from "drizzle-orm";
import { recoveryLinks } from "@/db/schema/accounts";
import { users } from "@/db/schema/users";
import type { Viewer } from "@/server/core/users/session";
import { endSessions } from "@/server/core/users/session";
import type { Runtime } from "@/server/runtime/runtime";
import { hashPassword } from "./password";
import { hashRecoveryCode, newRecoveryCode } from "./recovery-code";
import { accountRefusals } from "./refusals";
import type { IssuedCode } from "./register";
import { type Claim, type Confirmation, confirmOwner, verifyOwner } from "./verify-owner";

/** It ends every session, this one too: sign in again with the new password. */
export async function changePassword(runtime: Runtime, confirmation: Confirmation, newPassword: string): Promise<void> {
  const { id } = await confirmOwner(runtime, confirmation);
  await endSessions(runtime, id, { passwordHash: await hashPassword(newPassword) });
}

/** The old code works until the new one is confirmed as saved, so that a lost answer locks nobody out. */
export async function renewRecoveryCode(runtime: Runtime, confirmation: Confirmation): Promise<IssuedCode> {
  const { id, username } = await confirmOwner(runtime, confirmation);
  const { recoveryCode, recoveryHash: unsavedRecoveryHash } = newRecoveryCode();
  await runtime.db.update(users).set({ unsavedRecoveryHash }).where(eq(users.id, id));
  runtime.bus.publish(`session:${id}`);
  return { username, recoveryCode };
}

/** The player says that they have saved this code, and it becomes their only one. It is safe to send again. */
export async function confirmRecoveryCode({ db, bus }: Runtime, viewer: Viewer, code: string): Promise<void> {
  const recoveryHash = hashRecoveryCode(code);
  const confirmed = await db
    .update(users)
    .set({ recoveryHash, unsavedRecoveryHash: null })
    .where(and(eq(users.id, viewer.id), hasCode(recoveryHash)))
    .returning({ id: users.id });
  if (confirmed.length === 0) throw accountRefusals.codeReplaced();
  bus.publish(`session:${viewer.id}`);
}

function hasCode(hash: string): SQL | undefined {
  return or(eq(users.recoveryHash, hash), eq(users.unsavedRecoveryHash, hash));
}

/** For a query of users: this is the code of a link from staff that still works. */
function hasLink({ db, now }: Runtime, hash: string): SQL {
  const { userId, codeHash, sessionVersion, expiresAt } = recoveryLinks;
  const isTheirs = and(eq(userId, users.id), eq(sessionVersion, users.sessionVersion));
  return exists(
    db
      .select()
      .from(recoveryLinks)
      .where(and(isTheirs, eq(codeHash, hash), gt(expiresAt, now()))),
  );
}

/** A code works once, be it the player's own or that of a link from staff. It sets a new password, ends every session, and is replaced by a new code. */
export async function recoverAccount(
  runtime: Runtime,
  claim: Claim & { code: string; newPassword: string },
): Promise<IssuedCode> {
  const used = hashRecoveryCode(claim.code);
  const isValid = or(hasCode(used), hasLink(runtime, used));
  const member = await verifyOwner(runtime, claim, {
    secret: "recovery code",
    holds: async ({ id }) => (await runtime.db.$count(users, and(eq(users.id, id), isValid))) > 0,
  });
  if (!member) throw accountRefusals.wrongRecoveryCode();
  const { recoveryCode, recoveryHash: unsavedRecoveryHash } = newRecoveryCode();
  const secrets = { passwordHash: await hashPassword(claim.newPassword), recoveryHash: null, unsavedRecoveryHash };
  if (!(await endSessions(runtime, member.id, secrets, isValid))) throw accountRefusals.wrongRecoveryCode();
  return { username: member.username, recoveryCode };
}
