import { createHash } from "node:crypto";
import { customAlphabet } from "nanoid";

/** 100 random bits, in an alphabet with no I, L, O or U, so that a code can be copied by hand. */
const draw = customAlphabet("0123456789ABCDEFGHJKMNPQRSTVWXYZ", 20);

/** A code is too long to guess, so a quick hash is enough. Case, dashes and lookalikes make no difference. */
export function hashRecoveryCode(typed: string): string {
  const code = typed
    .toUpperCase()
    .replaceAll("O", "0")
    .replace(/[IL]/g, "1")
    .replace(/[^0-9A-Z]/g, "");
  return createHash("sha256").update(code).digest("hex");
}

export function newRecoveryCode(): { recoveryCode: string; recoveryHash: string } {
  const recoveryCode = draw().replace(/(.{4})(?!$)/g, "$1-");
  return { recoveryCode, recoveryHash: hashRecoveryCode(recoveryCode) };
}
