import type { User } from "@/server/core/users/lock-users";
import { defineHook } from "@/server/runtime/hooks";
import type { Runtime } from "@/server/runtime/runtime";
import type { Transaction } from "@/server/runtime/transaction";
import type { StoredMatch } from "./stored-match";

/** A match that has just been made, with the users in it. */
export type StartedMatch = { id: string; userIds: string[]; hasClock: boolean };

/** Runs in the transaction that makes the matches, with their users locked. */
export const matchesStarted =
  defineHook<(runtime: Runtime, tx: Transaction, started: readonly StartedMatch[]) => Promise<void>>();

/** `users` are its users, locked, as they were before the end. */
export type EndedMatch = { stored: StoredMatch; users: readonly User[]; endedAt: number };

/** Runs in the transaction that finishes or aborts a match, after its players have been rated. */
export const matchEnded = defineHook<(runtime: Runtime, tx: Transaction, ended: EndedMatch) => Promise<void>>();

/** Runs after every change has been committed, shots included, so it must be quick. A crash can lose the call. */
export const matchSaved = defineHook<(runtime: Runtime, saved: StoredMatch) => void>();

/** A feature that starts matches lists the `origin` that it gives them, so that lists of matches can use their index. */
export const matchOrigins = defineHook<string>();
