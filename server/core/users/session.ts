import { and, eq, isNull, type SQL, sql } from "drizzle-orm";
import { getToken, type JWT } from "next-auth/jwt";
import { isAnyOfIds } from "@/db/any-of";
import { endedSessions, users } from "@/db/schema/users";
import { batched } from "@/server/runtime/batched";
import { dayMs } from "@/server/runtime/calendar";
import { perRuntime } from "@/server/runtime/per-runtime";
import type { Runtime } from "@/server/runtime/runtime";
import { botTokenIn, sessionOfBot } from "./bots";
import { userRefusals } from "./refusals";

export type Viewer = {
  id: string;
  kind: "member" | "guest" | "bot";
  username: string | null;
  nickname?: string;
  /** Only staff have one. It is for pages to go by: a procedure asks the database. */
  role?: "moderator" | "admin";
  /** Which of the user's sessions this is. A bot has none. */
  sessionId?: string;
};

/** A session lasts this long after its cookie was last issued. */
export const sessionMs = 365 * dayMs;

export function usesSecureCookies({ config }: Runtime): boolean {
  return config.publicUrl?.protocol === "https:";
}

/** A browser shares cookies between a host's ports, so the demo's has a name of its own. */
export function sessionCookieName(runtime: Runtime): string {
  return `${usesSecureCookies(runtime) ? "__Secure-" : ""}${runtime.config.isDemo ? "demo" : "authjs"}.session-token`;
}

/** A move over HTTP waits for this. The checks are batched, so they take few connections. */
const sessionQuery = perRuntime(({ movesDb: db }) =>
  db
    .select({
      id: users.id,
      kind: users.kind,
      username: users.username,
      nickname: users.nickname,
      role: users.role,
      sessionVersion: users.sessionVersion,
      endedIds: sql<string[]>`array(${db
        .select({ id: endedSessions.sessionId })
        .from(endedSessions)
        .where(and(eq(endedSessions.userId, users.id), isAnyOfIds(endedSessions.sessionId, "sessionIds")))})`,
    })
    .from(users)
    .where(and(isAnyOfIds(users.id), isNull(users.bannedAt)))
    .prepare("sessions"),
);

type Session = { id: string; version: number; sessionId: string | undefined };

const checkSession = batched<Session, Viewer | null>(async (runtime, sessions) => {
  const rows = await sessionQuery(runtime).execute({
    ids: sessions.map(({ id }) => id).join(),
    sessionIds: sessions.map(({ sessionId }) => sessionId).join(),
  });
  return sessions.map(({ id, version, sessionId }) => {
    const user = rows.find((row) => row.id === id && row.sessionVersion === version);
    if (!user || user.kind === "deleted" || (sessionId && user.endedIds.includes(sessionId))) return null;
    const role = user.role === "member" ? undefined : user.role;
    return { id, kind: user.kind, username: user.username, nickname: user.nickname ?? undefined, role, sessionId };
  });
});

/** next-auth changes a token's own id, `jti`, whenever it renews the cookie. So that serves only a token with no other. */
export function sessionIdOf(token: JWT): string | undefined {
  return typeof token.sessionId === "string" ? token.sessionId : token.jti;
}

/** The one check of a token, for procedures and next-auth alike. Null when its session has been ended, or its user banned. */
export async function viewerOfToken(runtime: Runtime, token: JWT | null): Promise<Viewer | null> {
  if (!token?.sub || typeof token.sessionVersion !== "number") return null;
  return checkSession(runtime, { id: token.sub, version: token.sessionVersion, sessionId: sessionIdOf(token) });
}

/** Genuine, but perhaps of a session that has been ended. */
export async function tokenInCookie(runtime: Runtime, cookie: string | null | undefined): Promise<JWT | null> {
  if (!cookie) return null;
  return getToken({
    req: { headers: { cookie } },
    secret: runtime.config.authSecret,
    cookieName: sessionCookieName(runtime),
  });
}

/** The headers by which a call says whose it is. Pages give only the cookie, so no bot opens one as itself. */
export type SessionHeaders = { cookie?: string | null; authorization?: string };

/** A bot's, or else the cookie's. It may have been ended. */
export function sessionIn(runtime: Runtime, { cookie, authorization }: SessionHeaders): Promise<JWT | null> {
  const token = botTokenIn(authorization);
  return token ? sessionOfBot(runtime.movesDb, token) : tokenInCookie(runtime, cookie);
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

/** Refuses a visitor and a guest. */
export function requireAccount(viewer: Viewer | null): Viewer {
  if (!viewer) throw userRefusals.signedOut();
  if (viewer.kind === "guest") throw userRefusals.needsAccount();
  return viewer;
}
