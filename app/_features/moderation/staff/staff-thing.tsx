import type { ReactNode } from "react";
import type { ThingKind } from "@/server/site/api-types";

/** The parts of a line of the log. `who` and `thing` are links. */
export type ActionParts = { who: ReactNode; thing: ReactNode; from: ReactNode };

/** How the staff pages show a kind of thing that a feature has put in their care. app/staff-features.ts lists them. */
export type StaffThing = {
  kind: ThingKind;
  /** Staff pages are in English. */
  noun: string;
  plural: string;
  /** Its own staff page. */
  pathOf(id: string): string;
  /** The line of the log for each of its staff actions. */
  actions: Partial<Record<string, (parts: ActionParts) => ReactNode>>;
};

export type WithThings = { things: readonly StaffThing[] };
