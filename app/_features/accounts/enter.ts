// The steps behind the forms. Each ends by loading the next page, or throws with the form still in place.

import { withQuery } from "@/app/_api/address";
import { api } from "@/app/_api/client";
import { refusalIn } from "@/app/_api/failures";
import { signInWith } from "@/app/_api/sign-in";
import { keepInTab, keptInTab } from "@/app/_shell/browser-storage";
import { continueWithNewSession } from "@/app/_shell/session";

const keys = { code: "recovery-code", sentFor: "account-sent-for" };

type IssuedCode = { username: string; recoveryCode: string };

/** A code stays in the tab until it is confirmed as saved, so that a reload or a stray link does not lose it. */
export function keepCode({ username, recoveryCode }: IssuedCode): void {
  keepInTab(keys.code, `${username} ${recoveryCode}`);
}

export function keptCode(username: string): string | null {
  const [owner, code] = keptInTab(keys.code)?.split(" ") ?? [];
  return (owner === username && code) || null;
}

export function forgetCode(): void {
  keepInTab(keys.code, "");
}

export async function enter(username: string, password: string, next: string): Promise<void> {
  await signInWith("credentials", { username, password });

  continueWithNewSession(next);
}

export function codePage(next: string): string {
  return withQuery("/recovery-code", { next: next === "/" ? null : next });
}

/**
 * For signing up and recovering, which set a password and give a code. If an earlier try from this tab may have worked,
 * with its answer lost, this one is refused as "taken" or "wrong code". The password then shows that it did work.
 */
export async function setPasswordAndEnter(
  username: string,
  password: string,
  next: string,
  send: () => Promise<IssuedCode>,
): Promise<void> {
  const mayHaveWorked = keptInTab(keys.sentFor) === username.toLowerCase();
  keepInTab(keys.sentFor, username.toLowerCase());
  const enterAccount = (): Promise<void> => enter(username, password, codePage(next));
  try {
    keepCode(await send());
  } catch (error) {
    if (!refusalIn(error)) throw error;
    if (mayHaveWorked)
      return enterAccount().catch((cause: unknown) => Promise.reject(refusalIn(cause) ? error : cause));
    keepInTab(keys.sentFor, "");
    throw error;
  }
  await enterAccount();
}

export async function takeName(username: string, next: string): Promise<void> {
  try {
    keepCode(await api().account.chooseName.mutate({ username }));
  } catch (error) {
    // An earlier try may have worked, with its answer lost.
    if (!refusalIn(error) || (await api().account.me.query())?.kind !== "member") throw error;
  }
  continueWithNewSession(codePage(next));
}
