import { users } from "@/db/schema/users";
import type { Runtime } from "@/server/runtime/runtime";
import { claimName } from "./claim-name";
import { hashPassword } from "./password";
import { newRecoveryCode } from "./recovery-code";

export type Credentials = { username: string; password: string };

/** The code is shown this once. Only its hash is kept. */
export type IssuedCode = { username: string; recoveryCode: string };

export async function register(runtime: Runtime, { username, password }: Credentials): Promise<IssuedCode> {
  const passwordHash = await hashPassword(password);
  const { recoveryCode, recoveryHash } = newRecoveryCode();
  await runtime.db.transaction(async (tx) => {
    await claimName(tx, username);
    await tx.insert(users).values({ kind: "member", username, passwordHash, recoveryHash, createdAt: runtime.now() });
  });
  return { username, recoveryCode };
}
