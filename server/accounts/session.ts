import { and, eq, isNull, type SQL, sql } from "drizzle-orm";
import { getToken, type JWT } from "next-auth/jwt";
import { users } from "@/db/schema/accounts";
import type { Runtime } from "../runtime/runtime";

export type Viewer = { id: string; kind: "member" | "guest"; username: string | null };

export function usesSecureCookies({ config }: Runtime): boolean {
  return config.publicUrl?.protocol === "https:";
}

/** The one check of a token, for procedures and next-auth alike. Null when its session has been ended, or its user banned. */
export async function viewerOfToken({ db }: Runtime, token: JWT | null): Promise<Viewer | null> {
  if (!token?.sub || typeof token.sessionVersion !== "number") return null;
  const [user] = await db
    .select({ id: users.id, kind: users.kind, username: users.username })
    .from(users)
    .where(and(eq(users.id, token.sub), eq(users.sessionVersion, token.sessionVersion), isNull(users.bannedAt)));
  return user && user.kind !== "deleted" ? { ...user, kind: user.kind } : null;
}

/** Genuine, but perhaps of a session that has been ended. */
export async function tokenInCookie(runtime: Runtime, cookie: string | null | undefined): Promise<JWT | null> {
  if (!cookie) return null;
  return getToken({
    req: { headers: { cookie } },
    secret: runtime.config.authSecret,
    secureCookie: usesSecureCookies(runtime),
  });
}

/** Throws when the database is down, rather than taking a player for a stranger. */
export async function viewerOfCookie(runtime: Runtime, cookie: string | null | undefined): Promise<Viewer | null> {
  return viewerOfToken(runtime, await tokenInCookie(runtime, cookie));
}

/** In one write with any `changes`. Returns false, and does nothing, unless `condition` holds. */
export async function endSessions(
  { db, bus }: Runtime,
  userId: string,
  changes: Partial<typeof users.$inferInsert> = {},
  condition?: SQL,
): Promise<boolean> {
  const ended = await db
    .update(users)
    .set({ ...changes, sessionVersion: sql`${users.sessionVersion} + 1` })
    .where(and(eq(users.id, userId), condition))
    .returning({ id: users.id });
  bus.publish(`session:${userId}`);
  return ended.length > 0;
}
