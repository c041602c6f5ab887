import { sha256 } from "@noble/hashes/sha2.js";
import { bytesToHex, utf8ToBytes } from "@noble/hashes/utils.js";
import { type Fleet, makeFleetText } from "./fleet";
import type { Placement } from "./placement";

/** Without the salt, a commitment could be matched by trying every fleet. */
export type SealedFleet = { fleet: Fleet; salt: string };

/** Hashed by a library because browsers have no `crypto.subtle` on a plain-HTTP address. */
export function commitmentOf(fleet: readonly Placement[], salt: string): string {
  return bytesToHex(sha256(utf8ToBytes(`${salt}:${makeFleetText(fleet)}`)));
}
