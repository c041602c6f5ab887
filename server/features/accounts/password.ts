import { hash, verify } from "@node-rs/argon2";
import pLimit from "p-limit";

export const passwordLength = { least: 8, most: 128 };
/** A character may take two UTF-16 units, and more before it is normalized. */
export const longestTyped = 4 * passwordLength.most;

// A crowd signing in at once would otherwise take every core from the matches being played.
const oneAtATime = pLimit(1);

/** Keyboards differ in how they compose accents, and the same password must match on all of them. */
function normalized(password: string): string {
  return password.normalize("NFC");
}

/** argon2id with the library's defaults: 19 MiB and two passes. */
export function hashPassword(password: string): Promise<string> {
  return oneAtATime(() => hash(normalized(password)));
}

export function verifyPassword(passwordHash: string, password: string): Promise<boolean> {
  return oneAtATime(() => verify(passwordHash, normalized(password)));
}
