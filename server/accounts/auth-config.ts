import type { NextAuthConfig, User } from "next-auth";
import { decode } from "next-auth/jwt";
import Credentials from "next-auth/providers/credentials";
import { z } from "zod";
import { demoVisitor } from "../demo/names";
import type { Runtime } from "../runtime/runtime";
import { adoptGuest } from "./adopt-guest";
import { createGuest } from "./create-guest";
import { findMember } from "./find-member";
import { passwordLength, verifyPassword } from "./password";
import { tokenInCookie, usesSecureCookies, viewerOfCookie, viewerOfToken } from "./session";

declare module "next-auth" {
  interface User {
    sessionVersion?: number;
  }
}

const sessionSeconds = 365 * 24 * 60 * 60;

// A character may take two UTF-16 units, and more before it is normalized.
const credentials = z.object({ username: z.string().trim(), password: z.string().max(4 * passwordLength.most) });

async function authorizeMember(runtime: Runtime, input: unknown, request: Request): Promise<User | null> {
  const { data } = credentials.safeParse(input);
  if (!data) return null;
  const member = await findMember(runtime.db, data.username);
  if (!member?.passwordHash || !(await verifyPassword(member.passwordHash, data.password))) return null;
  const earlier = await viewerOfCookie(runtime, request.headers.get("cookie"));
  if (earlier?.kind === "guest") await adoptGuest(runtime, { guestId: earlier.id, memberId: member.id });
  return { id: member.id, sessionVersion: member.sessionVersion };
}

/** Whoever has a session keeps it, so that a stale tab can neither sign a member out nor strand a guest's matches. */
async function authorizeGuest(runtime: Runtime, request: Request): Promise<User> {
  const token = await tokenInCookie(runtime, request.headers.get("cookie"));
  const viewer = await viewerOfToken(runtime, token);
  return viewer ? { id: viewer.id, sessionVersion: Number(token?.sessionVersion) } : createGuest(runtime);
}

async function authorizeDemo({ db }: Runtime): Promise<User | null> {
  const member = await findMember(db, demoVisitor);
  return member && { id: member.id, sessionVersion: member.sessionVersion };
}

export function authConfig(runtime: Runtime): NextAuthConfig {
  return {
    secret: runtime.config.authSecret,
    trustHost: true,
    useSecureCookies: usesSecureCookies(runtime),
    pages: { signIn: "/signin", error: "/signin" },
    providers: [
      Credentials({
        credentials: { username: {}, password: {} },
        authorize: (input, request) => authorizeMember(runtime, input, request),
      }),
      Credentials({
        id: "guest",
        name: "Guest",
        credentials: {},
        authorize: (_, request) => authorizeGuest(runtime, request),
      }),
      ...(runtime.config.isDemo
        ? [Credentials({ id: "demo", credentials: {}, authorize: () => authorizeDemo(runtime) })]
        : []),
    ],
    session: { strategy: "jwt", maxAge: sessionSeconds },
    jwt: {
      // Checked here, not in the jwt callback, which some of next-auth's paths skip.
      async decode(sealed) {
        const token = await decode(sealed);
        return (await viewerOfToken(runtime, token)) && token;
      },
    },
    callbacks: {
      jwt: ({ token, user }) => (user ? { sub: user.id, sessionVersion: user.sessionVersion } : token),
    },
    logger: {
      error(error) {
        const isWrongPassword = "type" in error && error.type === "CredentialsSignin";
        if (!isWrongPassword) runtime.log.warn({ err: error }, "A sign-in request failed");
      },
    },
  };
}
