import type { PgColumn } from "drizzle-orm/pg-core";
import { defineHook } from "@/server/runtime/hooks";
import type { Runtime } from "@/server/runtime/runtime";
import type { Transaction } from "@/server/runtime/transaction";
import type { Viewer } from "./session";

export type Merge = { guestId: string; memberId: string };

/** What a feature does with its rows about a user. A test fails if a column that refers to users is in nobody's list. */
export type UserData = {
  columns: readonly PgColumn[];
  /** A guest who has been away is cleared out, unless one of these columns still refers to them. */
  keepsGuests?: readonly PgColumn[];
  /** A guest has signed in, and what was theirs becomes the member's. Null says that a guest can have nothing here. */
  merge: ((runtime: Runtime, tx: Transaction, merge: Merge) => Promise<void>) | null;
  /** The account is being deleted. It is locked, and in no match. */
  remove(runtime: Runtime, tx: Transaction, userId: string): Promise<void>;
  /** The feature's fields in the file that a player downloads. */
  export(runtime: Runtime, viewer: Viewer): Promise<object>;
};

export const userData = defineHook<UserData>();

/** A user is being banned or deleted, and is locked. Whatever could lead them into a match must be closed. */
export const userWithdrawn = defineHook<(runtime: Runtime, tx: Transaction, userId: string) => Promise<void>>();

/** One user has blocked another. Both are locked. */
export const userBlocked =
  defineHook<(runtime: Runtime, tx: Transaction, block: { userId: string; blockedId: string }) => Promise<void>>();

/** The user's last tab has been closed, and has not come back as after a reload. A crash can lose the call. */
export const userLeft = defineHook<(runtime: Runtime, userId: string) => Promise<void>>();

/** A user has signed out of one session. It runs in the transaction that ends it. */
export const sessionEnded =
  defineHook<(runtime: Runtime, tx: Transaction, session: { userId: string; sessionId: string }) => Promise<void>>();
