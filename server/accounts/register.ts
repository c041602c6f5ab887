import { claimedNames, users } from "@/db/schema/accounts";
import { Refusal } from "../runtime/refusal";
import type { Runtime } from "../runtime/runtime";
import { hashPassword } from "./password";
import { isReserved } from "./username";

export type Credentials = { username: string; password: string };

export async function register(runtime: Runtime, { username, password }: Credentials): Promise<{ username: string }> {
  if (isReserved(username)) throw new Refusal("username_taken", `The name ${username} is reserved. Choose another.`);
  const passwordHash = await hashPassword(password);
  await runtime.db.transaction(async (tx) => {
    const claimed = await tx
      .insert(claimedNames)
      .values({ name: username.toLowerCase() })
      .onConflictDoNothing()
      .returning();
    if (claimed.length === 0) throw new Refusal("username_taken", `The name ${username} is taken. Choose another.`);
    await tx.insert(users).values({ kind: "member", username, passwordHash, createdAt: runtime.now() });
  });
  return { username };
}
