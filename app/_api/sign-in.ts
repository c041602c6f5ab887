// next-auth's own browser client is not used, because it leaves the page for an error page when a request fails, and the
// form goes with it. These are the same requests that docs/api.md gives for programs.

import type { Message } from "@/words/message";
import { message } from "@/words/message";
import { Refused } from "./failures";
import { refusalCarrier } from "./refusal-carrier";

const answerWithinMs = 15_000;

const cookiesBlocked = message("shell.cookiesBlocked");

/** What to tell the player for each of next-auth's error codes. */
const refusals: Record<string, { text: Message; field?: string }> = {
  credentials: { text: message("shell.wrongUsernameOrPassword"), field: "password" },
  rate_limited: { text: message("shell.tooManyTries") },

  MissingCSRF: { text: cookiesBlocked },
};

async function askAuth<Answer>(path: string, request: RequestInit = {}): Promise<Answer> {
  const response = await fetch(`/api/auth/${path}`, { ...request, signal: AbortSignal.timeout(answerWithinMs) });
  if (response.status === 429) throw new Refused(await response.text());
  const sentence = response.headers.get(refusalCarrier);
  if (sentence) throw new Refused(decodeURIComponent(sentence));
  if (!response.ok) throw new Error(`Signing in or out failed with status ${response.status}.`);
  return response.json();
}

/** Returns the address that next-auth wants the browser to go to. */
async function postToAuth(path: string, fields: Record<string, string>): Promise<URL> {
  const { csrfToken } = await askAuth<{ csrfToken: string }>("csrf");
  const { url } = await askAuth<{ url: string }>(path, {
    method: "POST",
    headers: { "x-auth-return-redirect": "1" },
    body: new URLSearchParams({ callbackUrl: "/", ...fields, csrfToken }),
  });
  const address = new URL(url);
  const error = address.searchParams.get("error");
  if (!error) return address;
  const refusal = refusals[address.searchParams.get("code") ?? error];
  throw refusal ? new Refused(refusal.text, refusal.field) : new Error(error);
}

export async function signInWith(
  provider: "credentials" | "guest" | "demo",
  fields: Record<string, string> = {},
): Promise<void> {
  await postToAuth(`callback/${provider}`, fields);
}

/** The provider's own page, which sends the player back to `callbackUrl`. */
export function providerPage(provider: string, callbackUrl: string): Promise<URL> {
  return postToAuth(`signin/${provider}`, { callbackUrl });
}

export async function signOut(): Promise<void> {
  await postToAuth("signout", {});
}
