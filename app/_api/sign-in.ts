import { Refused } from "./failures";

/** next-auth answers with a code alone. */
const refusals: Record<string, { message: string; field?: string }> = {
  credentials: { message: "Wrong username or password.", field: "password" },
  rate_limited: { message: "Too many tries from this address. Wait a quarter of an hour, and try again." },
  forbidden: { message: "This account is banned." },
};

export async function signInWith(
  provider: "credentials" | "guest" | "demo",
  fields: Record<string, string> = {},
): Promise<void> {
  const { signIn } = await import("next-auth/react");
  // `ok` is true even for a wrong password. `error` is read from the address to go to, so that must not be this page's.
  const { error, code = "" } = await signIn(provider, { ...fields, redirect: false, redirectTo: "/" });
  const refusal = refusals[code];
  if (error) throw refusal ? new Refused(refusal.message, refusal.field) : new Error(error);
}
