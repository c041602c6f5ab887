import type { Review } from "@/engine/review/review";
import { defineHook } from "@/server/runtime/hooks";
import type { Runtime } from "@/server/runtime/runtime";
import type { Transaction } from "@/server/runtime/transaction";

/** Runs in the transaction that stores a match's review, also when it is made again by a newer method. */
export const reviewStored =
  defineHook<(runtime: Runtime, tx: Transaction, stored: { matchId: string; review: Review }) => Promise<void>>();
