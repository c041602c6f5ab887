// Why staff have shut someone out. Such a player has no session, and so no inbox to be told in.

import { and, eq, isNotNull } from "drizzle-orm";
import type { JWT } from "next-auth/jwt";
import type { Database } from "@/db/connection";
import { passwordResets } from "@/db/schema/accounts";
import { users } from "@/db/schema/users";
import { memberById } from "@/server/core/users/find-member";
import type { User } from "@/server/core/users/lock-users";
import { tokenInCookie } from "@/server/core/users/session";
import type { BanTerms } from "@/server/refusals/catalogue";
import { type Refusal, refusal } from "@/server/refusals/refusal";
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

/** Null unless this is the session of a guest who is banned. */
export async function banOfGuest({ db, now }: Runtime, token: JWT | null): Promise<Refusal | null> {
  if (!token?.sub) return null;
  const [guest] = await db
    .select()
    .from(users)
    .where(and(eq(users.id, token.sub), eq(users.kind, "guest"), isNotNull(users.bannedAt)));
  const isTheirs = guest !== undefined && guest.sessionVersion === token.sessionVersion;
  return isTheirs ? refusal("guestBanned", banTermsOf(guest, now())) : null;
}

/** A sentence for a browser whose session was ended by a ban or a reset. One that had ended earlier learns nothing. */
export async function whySignedOut(runtime: Runtime, cookie: string | null): Promise<string | null> {
  const token = await tokenInCookie(runtime, cookie);
  const member = token?.sub ? await memberById(runtime.db, token.sub) : null;
  if (!member) return (await banOfGuest(runtime, token))?.message ?? null;
  if (token?.sessionVersion !== member.sessionVersion - 1) return null;
  if (member.bannedAt !== null)
    return refusal("signedOutByBan", { name: member.username, ...banTermsOf(member, runtime.now()) }).message;
  const reset = await currentReset(runtime.db, member);
  return reset ? refusal("passwordWasReset", { why: reset.why }).message : null;
}
