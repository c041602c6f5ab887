import querystring from "node:querystring";
import { readSiteSettings } from "@/server/core/site/settings";
import { keyedHash } from "@/server/runtime/limits";
import type { Runtime } from "@/server/runtime/runtime";
import { accountRefusals } from "./refusals";

/** A code is copied from a whiteboard, onto phones that add capitals and spaces. */
function folded(code: string): string {
  return code.normalize("NFKC").toLowerCase().replace(/\s/g, "");
}

/** Before any new account, by a password or by a provider. */
export async function admitNewcomer(runtime: Runtime, code = ""): Promise<void> {
  const { signUps, signUpCode } = await readSiteSettings(runtime.db);
  if (signUps === "closed") throw accountRefusals.signUpsClosed();
  // Hashes are compared, so that the time taken says nothing of the code.
  if (signUps === "code" && keyedHash(runtime, folded(code)) !== keyedHash(runtime, folded(signUpCode)))
    throw accountRefusals.wrongSignUpCode();
}

/** The page leaves the code in a cookie while its player is away at GitHub or Google. */
export function signUpCodeIn(cookie: string | null): string | undefined {
  const [, text] = cookie?.match(/(?:^|;\s*)flotilla-sign-up-code=([^;]*)/) ?? [];
  return text && querystring.unescape(text);
}
