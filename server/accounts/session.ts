import { and, eq, sql } from "drizzle-orm";
import { getToken, type JWT } from "next-auth/jwt";
import { users } from "@/db/schema/accounts";
import type { Runtime } from "../runtime/runtime";

export type Viewer = { id: string; kind: "member" | "guest"; username: string | null };

export function usesSecureCookies({ config }: Runtime): boolean {
  return config.publicUrl?.protocol === "https:";
}

/** The one check of a token, for procedures and next-auth alike. Null when its session has been ended. */
export async function viewerOfToken({ db }: Runtime, token: JWT | null): Promise<Viewer | null> {
  if (!token?.sub || typeof token.sessionVersion !== "number") return null;
  const [user] = await db
    .select({ id: users.id, kind: users.kind, username: users.username })
    .from(users)
    .where(and(eq(users.id, token.sub), eq(users.sessionVersion, token.sessionVersion)));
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

export async function signOutEverywhere({ db, bus }: Runtime, viewer: Viewer): Promise<void> {
  await db
    .update(users)
    .set({ sessionVersion: sql`${users.sessionVersion} + 1` })
    .where(eq(users.id, viewer.id));
  bus.publish(`session:${viewer.id}`);
}
