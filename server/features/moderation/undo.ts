import { eq } from "drizzle-orm";
import { staffActions } from "@/db/schema/moderation";
import { refusal } from "@/server/refusals/refusal";
import type { Runtime } from "@/server/runtime/runtime";
import type { Order } from "./act";
import { ban, unban } from "./bans";
import { changeSettings } from "./change-settings";
import type { Change } from "./changes";
import { setNicknameIn } from "./nicknames";
import { giveRole, rename, setOffLadders } from "./player-actions";
import { setReportsClosed } from "./reports";
import { renameTournament, setEntrantRemoved, setTournamentRemoved } from "./tournament-actions";
import { cancelRecoveryLink } from "./ways-back-in";

/** Does the opposite of a line of the log, as an action of its own: checked, logged and told like any other. */
export async function undo(runtime: Runtime, given: Order, id: number): Promise<void> {
  const [line] = await runtime.db.select().from(staffActions).where(eq(staffActions.id, id));
  if (!line) throw refusal("noSuchAction");
  const [change, order] = [line.change as Change, { ...given, undoes: id }];

  switch (change.action) {
    case "settings":
      return changeSettings(runtime, order, change.from);
    case "rename-tournament":
      return renameTournament(runtime, order, change.id, change.from);
    case "remove-tournament":
    case "restore-tournament":
      return setTournamentRemoved(runtime, order, change.id, change.action === "restore-tournament");
    default:
      if (line.userId === null) throw refusal("cannotBeUndone");
      return undoOnUser(runtime, order, line.userId, change);
  }
}

function undoOnUser(runtime: Runtime, order: Order, userId: string, change: Change): Promise<void> {
  switch (change.action) {
    case "rename":
      return rename(runtime, order, userId, change.from);
    case "nickname":
      return setNicknameIn(runtime, order, userId, { ...change, from: change.to, to: change.from });
    case "role":
      return giveRole(runtime, order, userId, change.from);
    case "ban":
      return change.earlier ? ban(runtime, order, userId, change.earlier.until) : unban(runtime, order, userId);
    case "unban":
      if (change.until !== null && change.until <= runtime.now()) throw refusal("banWouldBeOver");
      return ban(runtime, order, userId, change.until);
    case "unlist":
    case "relist":
      return setOffLadders(runtime, order, userId, change.action === "relist");
    case "remove-entrant":
    case "readmit-entrant":
      return setEntrantRemoved(
        runtime,
        order,
        { id: change.id, playerId: userId },
        change.action === "readmit-entrant",
      );
    case "recovery-link":
      return cancelRecoveryLink(runtime, order, userId);
    case "close-reports":
    case "reopen-reports":
      return setReportsClosed(runtime, order, userId, change.ids, change.action === "reopen-reports");
    default:
      throw refusal("cannotBeUndone");
  }
}
