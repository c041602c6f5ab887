// Why staff have shut someone out. Such a player has no session, and so no inbox to be told in.

import { and, eq } from "drizzle-orm";
import type { Database } from "@/db/connection";
import { passwordResets } from "@/db/schema/accounts";
import { memberById } from "@/server/core/users/find-member";
import type { User } from "@/server/core/users/lock-users";
import { tokenInCookie } from "@/server/core/users/session";
import type { BanTerms } from "@/server/refusals/catalogue";
import { refusal } from "@/server/refusals/refusal";
import type { Runtime } from "@/server/runtime/runtime";
import { verifyPassword } from "./password";

export function banTermsOf({ bannedUntil, banReason }: User, now: number): BanTerms {
  return { leftMs: bannedUntil === null ? null : bannedUntil - now, why: banReason };
}

async function currentReset(
  db: Database,
  { id, sessionVersion }: User,
): Promise<typeof passwordResets.$inferSelect | undefined> {
  const [reset] = await db
    .select()
    .from(passwordResets)
    .where(and(eq(passwordResets.userId, id), eq(passwordResets.sessionVersion, sessionVersion)));
  return reset;
}

/** Only whoever knew the password is told that it was reset. */
export async function refuseIfWasReset(db: Database, user: User, password: string): Promise<void> {
  const reset = await currentReset(db, user);
  if (reset?.formerHash && (await verifyPassword(reset.formerHash, password)))
    throw refusal("passwordWasReset", { why: reset.why });
}

/** A sentence for a browser whose session was ended by a ban or a reset. One that had ended earlier learns nothing. */
export async function whySignedOut(runtime: Runtime, cookie: string | null): Promise<string | null> {
  const token = await tokenInCookie(runtime, cookie);
  const member = token?.sub ? await memberById(runtime.db, token.sub) : null;
  if (!member || token?.sessionVersion !== member.sessionVersion - 1) return null;
  if (member.bannedAt !== null)
    return refusal("signedOutByBan", { name: member.username, ...banTermsOf(member, runtime.now()) }).message;
  const reset = await currentReset(runtime.db, member);
  return reset ? refusal("passwordWasReset", { why: reset.why }).message : null;
}
