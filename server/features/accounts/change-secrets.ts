import { eq } from "drizzle-orm";
import { users } from "@/db/schema/users";
import { endSessions } from "@/server/core/users/session";
import { refusal } from "@/server/refusals/refusal";
import type { Runtime } from "@/server/runtime/runtime";
import { hashPassword } from "./password";
import { hashRecoveryCode, newRecoveryCode } from "./recovery-code";
import type { IssuedCode } from "./register";
import { type Claim, type Confirmation, confirmOwner, verifyOwner } from "./verify-owner";

/** It ends every session, this one too: sign in again with the new password. */
export async function changePassword(runtime: Runtime, confirmation: Confirmation, newPassword: string): Promise<void> {
  const { id } = await confirmOwner(runtime, confirmation);
  await endSessions(runtime, id, { passwordHash: await hashPassword(newPassword) });
}

export async function renewRecoveryCode(runtime: Runtime, confirmation: Confirmation): Promise<IssuedCode> {
  const { id, username } = await confirmOwner(runtime, confirmation);
  const { recoveryCode, recoveryHash } = newRecoveryCode();
  await runtime.db.update(users).set({ recoveryHash }).where(eq(users.id, id));
  return { username, recoveryCode };
}

/** A code works once. It sets a new password, ends every session, and is replaced by a new code. */
export async function recoverAccount(
  runtime: Runtime,
  claim: Claim & { code: string; newPassword: string },
): Promise<IssuedCode> {
  const used = hashRecoveryCode(claim.code);
  const member = await verifyOwner(runtime, claim, ({ recoveryHash }) => recoveryHash === used);
  const { recoveryCode, recoveryHash } = newRecoveryCode();
  const isRecovered =
    member &&
    (await endSessions(
      runtime,
      member.id,
      { passwordHash: await hashPassword(claim.newPassword), recoveryHash },
      eq(users.recoveryHash, used),
    ));
  if (!isRecovered) throw refusal("wrongRecoveryCode");
  return { username: member.username, recoveryCode };
}
