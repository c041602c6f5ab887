import type { Runtime } from "@/server/runtime/runtime";
import type { ActionKind, Change, StaffRequest } from "./hooks";
import { moderationRefusals } from "./refusals";

type Undo<Done> = (runtime: Runtime, request: StaffRequest, userId: string, change: Done) => Promise<void>;

/** An action that changes `what` about one user. */
export function onUser<Done extends Change>(what: string, undo?: Undo<Done>): ActionKind<Done> {
  return {
    subject: (_, userId) => `${what} ${userId ?? "site"}`,
    undo:
      undo &&
      ((runtime, request, change, userId) => {
        if (userId === null) throw moderationRefusals.cannotBeUndone();
        return undo(runtime, request, userId, change);
      }),
  };
}
