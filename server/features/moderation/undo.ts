import { eq } from "drizzle-orm";
import { staffActions } from "@/db/schema/moderation";
import type { Runtime } from "@/server/runtime/runtime";
import type { Change, StaffRequest } from "./hooks";
import { kindOfAction } from "./hooks";
import { moderationRefusals } from "./refusals";

/** Does the opposite of a line of the log, as an action of its own: checked, logged and told like any other. */
export async function undo(runtime: Runtime, given: StaffRequest, id: number): Promise<void> {
  const [line] = await runtime.db.select().from(staffActions).where(eq(staffActions.id, id));
  if (!line) throw moderationRefusals.noSuchAction();
  const change = line.change as Change;
  const kind = kindOfAction(runtime, change);
  if (!kind.undo) throw moderationRefusals.cannotBeUndone();
  await kind.undo(runtime, { ...given, undoes: id }, change, line.userId);
}
