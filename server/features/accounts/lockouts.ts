// Why staff have shut someone out. Such a player has no session, and so no inbox to be told in.

import { and, eq, isNotNull } from "drizzle-orm";
import type { JWT } from "next-auth/jwt";
import type { Database } from "@/db/connection";
import { passwordResets } from "@/db/schema/accounts";
import { users } from "@/db/schema/users";
import { memberById } from "@/server/core/users/find-member";
import type { User } from "@/server/core/users/lock-users";
import type { userRefusals } from "@/server/core/users/refusals";
import { tokenInCookie } from "@/server/core/users/session";
import type { Runtime } from "@/server/runtime/runtime";
import type { Refusal } from "@/server/words/refusal";
import { timeSpan } from "@/words/durations";
import { verifyPassword } from "./password";
import { accountRefusals } from "./refusals";

/** The command line need not give a reason. */
function reasonOf(why: string | null): { hasReason: "yes" | "no"; why: string } {
  return { hasReason: why ? "yes" : "no", why: why ?? "" };
}

/** The values of a refusal that tells of a ban. */
export function banTermsOf({ bannedUntil, banReason }: User, now: number): Parameters<typeof userRefusals.banned>[0] {
  const left = timeSpan((bannedUntil ?? now) - now);
  return { term: bannedUntil === null ? "endless" : "timed", left, ...reasonOf(banReason) };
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
    throw accountRefusals.passwordWasReset(reasonOf(reset.why));
}

/** Null unless this is the session of a guest who is banned. */
export async function banOfGuest({ db, now }: Runtime, token: JWT | null): Promise<Refusal | null> {
  if (!token?.sub) return null;
  const [guest] = await db
    .select()
    .from(users)
    .where(and(eq(users.id, token.sub), eq(users.kind, "guest"), isNotNull(users.bannedAt)));
  const isTheirs = guest !== undefined && guest.sessionVersion === token.sessionVersion;
  return isTheirs ? accountRefusals.guestBanned(banTermsOf(guest, now())) : null;
}

/** For a browser whose session was ended by a ban or a reset. One that had ended earlier learns nothing. */
export async function whySignedOut(runtime: Runtime, cookie: string | null): Promise<Refusal | null> {
  const token = await tokenInCookie(runtime, cookie);
  const member = token?.sub ? await memberById(runtime.db, token.sub) : null;
  if (!member) return banOfGuest(runtime, token);
  if (token?.sessionVersion !== member.sessionVersion - 1) return null;
  if (member.bannedAt !== null)
    return accountRefusals.signedOutByBan({ name: member.username, ...banTermsOf(member, runtime.now()) });
  const reset = await currentReset(runtime.db, member);
  return reset ? accountRefusals.passwordWasReset(reasonOf(reset.why)) : null;
}
