import { eq } from "drizzle-orm";
import { users } from "@/db/schema/accounts";
import { Refusal } from "../runtime/refusal";
import type { Runtime } from "../runtime/runtime";
import { hashPassword } from "./password";
import { type Claim, type Confirmation, confirmOwner, proveOwner } from "./prove-owner";
import { hashRecoveryCode, newRecoveryCode } from "./recovery-code";
import type { Welcome } from "./register";
import { endSessions } from "./session";

/** It ends every session, this one too: sign in again with the new password. */
export async function changePassword(runtime: Runtime, confirmation: Confirmation, newPassword: string): Promise<void> {
  const { id } = await confirmOwner(runtime, confirmation);
  await endSessions(runtime, id, { passwordHash: await hashPassword(newPassword) });
}

export async function renewRecoveryCode(runtime: Runtime, confirmation: Confirmation): Promise<Welcome> {
  const { id, username } = await confirmOwner(runtime, confirmation);
  const { recoveryCode, recoveryHash } = newRecoveryCode();
  await runtime.db.update(users).set({ recoveryHash }).where(eq(users.id, id));
  return { username, recoveryCode };
}

/** A code works once. It sets a new password, ends every session, and is replaced by a new code. */
export async function recoverAccount(
  runtime: Runtime,
  claim: Claim & { code: string; newPassword: string },
): Promise<Welcome> {
  const used = hashRecoveryCode(claim.code);
  const member = await proveOwner(runtime, claim, ({ recoveryHash }) => recoveryHash === used);
  const { recoveryCode, recoveryHash } = newRecoveryCode();
  const isRecovered =
    member &&
    (await endSessions(
      runtime,
      member.id,
      { passwordHash: await hashPassword(claim.newPassword), recoveryHash },
      eq(users.recoveryHash, used),
    ));
  if (!isRecovered) throw new Refusal("forbidden", "Wrong username or recovery code.", "code");
  return { username: member.username, recoveryCode };
}
