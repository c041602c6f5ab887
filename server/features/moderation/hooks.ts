// How a feature puts its own things under the staff's care.

import type { SQL, SQLWrapper } from "drizzle-orm";
import type { PgColumn } from "drizzle-orm/pg-core";
import type { Database } from "@/db/connection";
import type { Staff } from "@/server/core/users/staff";
import type { Registration } from "@/server/runtime/hooks";
import { defineHook } from "@/server/runtime/hooks";
import type { Runtime } from "@/server/runtime/runtime";
import type { Refusal } from "@/server/words/refusal";
import type { LoggedSettings } from "./logged-settings";

/** A feature adds the name of its kind of thing to this. */
// biome-ignore lint/suspicious/noEmptyInterface: only an interface can be added to from other files
export interface ThingKinds {}

export type ThingKind = keyof ThingKinds;

export type Thing = { id: string; name: string };

/** In a report or a line of the log: the thing that it is about, under the name of its kind. */
export type AboutThing = { [Kind in ThingKind]?: Thing | null };

/** Something that a player makes and names, and that others can report. `report.create` takes its id as `KINDId`. */
export type ModeratedThing = {
  kind: ThingKind;
  /** Who answers for it, or null if they have deleted their account. Refuses an id that names nothing. */
  ownerOf(runtime: Runtime, id: string): Promise<string | null>;
  /** The refusal for a report that names this thing together with a player who is not its owner. */
  otherOwner(): Refusal;
  byIds(db: Database, ids: readonly string[]): Promise<Thing[]>;
  /** The latest first. */
  ownedBy(db: Database, userId: string, most: number): Promise<Thing[]>;
  /** Only if players can go by nicknames in it. */
  nicknames?: {
    of(db: Database, userId: string): Promise<{ thingId: string; nickname: string }[]>;
    /** A query for the ids of the users who have a nickname that passes this test. */
    holders(db: Database, test: (nickname: PgColumn) => SQL): SQLWrapper;
    replace(runtime: Runtime, thingId: string, change: { userId: string } & FromTo<string | null>): Promise<void>;
  };
};

export const moderatedThings = defineHook<ModeratedThing>();

/** What a line of the log says was done. Lines are stored in these shapes, so an action is never removed. */
export type Change = { action: string };

export type FromTo<Value> = { from: Value; to: Value };

/** What a line of the log shows, beside who did it to whom. */
export type LogDetails = AboutThing & Partial<LoggedSettings & FromTo<string | null>> & { until?: string | null };

export type ActionKind<Done extends Change = Change> = {
  /** Names what was changed, the same for all actions that change it. Only the latest on a subject can be undone. */
  subject(change: Done, userId: string | null): string;
  details?(change: Done, staff: Staff): LogDetails;
  /** Does the opposite, as an action of its own. Without it, the action is final. */
  undo?(runtime: Runtime, request: StaffRequest, change: Done, userId: string | null): Promise<void>;
  isForAdmins?: true;
};

/** `by` is null for the command line. `undoes` is the line of the log that this action takes back. */
export type StaffRequest = { by: Staff | null; why: string | null; undoes?: number };

const actionKinds = defineHook<Record<string, ActionKind>>();

/** For a feature's `hooks`: the staff actions that it writes to the log. */
export function staffActionKinds<Done extends Change>(
  kinds: { [Action in Done["action"]]: ActionKind<Done & { action: Action }> },
): Registration {
  return actionKinds.on(kinds);
}

export function kindOfAction(runtime: Runtime, { action }: Change): ActionKind {
  const kind = actionKinds.handlers(runtime).find((kinds) => action in kinds)?.[action];
  if (!kind) throw new Error(`No feature lists the staff action ${action}.`);
  return kind;
}
