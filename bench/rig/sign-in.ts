import { nextAddress } from "./link";

export const password = "seven quiet harbours";

function cookiesSetBy(response: Response): string {
  return response.headers
    .getSetCookie()
    .map((cookie) => cookie.split(";")[0])
    .join("; ");
}

export async function signUp(origin: string, username: string): Promise<void> {
  const response = await fetch(`${origin}/api/trpc/account.register`, {
    method: "POST",
    headers: { "content-type": "application/json" },
    body: JSON.stringify({ username, password }),
  });
  if (!response.ok) throw new Error(`${username} could not sign up: ${await response.text()}`);
}

/** Opens the sign-in form. Each time that it is sent gives a session's cookie. */
async function signInForm(
  origin: string,
  provider: string,
): Promise<(fields: Record<string, string>) => Promise<string>> {
  const csrf = await fetch(`${origin}/api/auth/csrf`);
  const { csrfToken } = await csrf.json();
  return async (fields) => {
    const response = await fetch(`${origin}/api/auth/callback/${provider}`, {
      method: "POST",
      headers: { cookie: cookiesSetBy(csrf), ...nextAddress() },
      body: new URLSearchParams({ csrfToken, ...fields }),
      redirect: "manual",
    });
    const cookie = cookiesSetBy(response);
    if (!cookie.includes("session-token")) throw new Error(`${fields.username ?? "A guest"} could not sign in.`);
    return cookie;
  };
}

/** Returns the session's cookie. */
export async function signIn(origin: string, username: string): Promise<string> {
  return (await signInForm(origin, "credentials"))({ username, password });
}

export async function signInGuests(origin: string, count: number): Promise<string[]> {
  const send = await signInForm(origin, "guest");
  return Promise.all(Array.from({ length: count }, () => send({})));
}

/** Gives their cookie. */
export async function signUpMember(origin: string, username: string): Promise<string> {
  await signUp(origin, username);
  return signIn(origin, username);
}
export async function signUpMembers(origin: string, count: number): Promise<string[]> {
  const cookies: string[] = [];
  for (let number = 0; number < count; number += 1) cookies.push(await signUpMember(origin, `player${number}`));
  return cookies;
}
