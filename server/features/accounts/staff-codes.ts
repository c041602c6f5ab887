// What accounts keep for a player whom staff are helping back in. Each lasts until the user's sessions next change.

import { eq } from "drizzle-orm";
import type { Database } from "@/db/connection";
import { passwordResets, recoveryLinks } from "@/db/schema/accounts";
import type { User } from "@/server/core/users/lock-users";

/** It replaces any earlier link. */
export async function storeRecoveryLink(tx: Database, link: typeof recoveryLinks.$inferInsert): Promise<void> {
  await tx.insert(recoveryLinks).values(link).onConflictDoUpdate({ target: recoveryLinks.userId, set: link });
}

/** Returns whether there was a link that still worked. */
export async function dropRecoveryLink(tx: Database, { id, sessionVersion }: User, now: number): Promise<boolean> {
  const dropped = await tx.delete(recoveryLinks).where(eq(recoveryLinks.userId, id)).returning();
  return dropped.some((link) => link.sessionVersion === sessionVersion && link.expiresAt > now);
}

export async function storePasswordReset(tx: Database, reset: typeof passwordResets.$inferInsert): Promise<void> {
  await tx.insert(passwordResets).values(reset).onConflictDoUpdate({ target: passwordResets.userId, set: reset });
}
