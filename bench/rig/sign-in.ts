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

/** Returns the session's cookie. */
export async function signIn(origin: string, username: string): Promise<string> {
  const csrf = await fetch(`${origin}/api/auth/csrf`);
  const { csrfToken } = await csrf.json();
  const response = await fetch(`${origin}/api/auth/callback/credentials`, {
    method: "POST",
    headers: { cookie: cookiesSetBy(csrf) },
    body: new URLSearchParams({ csrfToken, username, password }),
    redirect: "manual",
  });
  const cookie = cookiesSetBy(response);
  if (!cookie.includes("session-token")) throw new Error(`${username} could not sign in.`);
  return cookie;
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
