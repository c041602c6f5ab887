import { eq } from "drizzle-orm";
import { staffActions } from "@/db/schema/moderation";
import { refusal } from "@/server/refusals/refusal";
import type { Runtime } from "@/server/runtime/runtime";
import type { StaffRequest } from "./act";
import { ban, unban } from "./bans";
import { changeSettings } from "./change-settings";
import type { Change } from "./changes";
import { setNicknameIn } from "./nicknames";
import { giveRole, rename, setOffLadders } from "./player-actions";
import { cancelRecoveryLink } from "./recover-account";
import { setReportsClosed } from "./reports";
import { renameTournament, setEntrantRemoved, setTournamentRemoved } from "./tournament-actions";

/** Does the opposite of a line of the log, as an action of its own: checked, logged and told like any other. */
export async function undo(runtime: Runtime, given: StaffRequest, id: number): Promise<void> {
  const [line] = await runtime.db.select().from(staffActions).where(eq(staffActions.id, id));
  if (!line) throw refusal("noSuchAction");
  const [change, request] = [line.change as Change, { ...given, undoes: id }];

  switch (change.action) {
    case "settings":
      return changeSettings(runtime, request, change.from);
    case "rename-tournament":
      return renameTournament(runtime, request, change.id, change.from);
    case "remove-tournament":
    case "restore-tournament":
      return setTournamentRemoved(runtime, request, change.id, change.action === "restore-tournament");
    default:
      if (line.userId === null) throw refusal("cannotBeUndone");
      return undoOnUser(runtime, request, line.userId, change);
  }
}

function undoOnUser(runtime: Runtime, request: StaffRequest, userId: string, change: Change): Promise<void> {
  switch (change.action) {
    case "rename":
      return rename(runtime, request, userId, change.from);
    case "nickname":
      return setNicknameIn(runtime, request, userId, { ...change, from: change.to, to: change.from });
    case "role":
      return giveRole(runtime, request, userId, change.from);
    case "ban":
      return change.earlier ? ban(runtime, request, userId, change.earlier.until) : unban(runtime, request, userId);
    case "unban":
      if (change.until !== null && change.until <= runtime.now()) throw refusal("banWouldBeOver");
      return ban(runtime, request, userId, change.until);
    case "unlist":
    case "relist":
      return setOffLadders(runtime, request, userId, change.action === "relist");
    case "remove-entrant":
    case "readmit-entrant":
      return setEntrantRemoved(
        runtime,
        request,
        { id: change.id, playerId: userId },
        change.action === "readmit-entrant",
      );
    case "recovery-link":
      return cancelRecoveryLink(runtime, request, userId);
    case "close-reports":
    case "reopen-reports":
      return setReportsClosed(runtime, request, userId, change.ids, change.action === "reopen-reports");
    default:
      throw refusal("cannotBeUndone");
  }
}
