import type { Role } from "@/db/schema/users";
import { liveMatchId } from "@/server/core/matches/live-match";
import { memberById } from "@/server/core/users/find-member";
import type { Viewer } from "@/server/core/users/session";
import type { Runtime } from "@/server/runtime/runtime";
import { watchValue } from "@/server/runtime/watch-value";

export type AccountStatus = {
  username: string;
  role: Role;
  /** Whether they have a recovery code that they have said they saved. */
  hasSavedCode: boolean;
  /** A live match that they brought as a guest, beside the account's own. */
  carriedMatchId: string | null;
};

/** Only a safety net for a lost event. */
const recheckMs = 5 * 60_000;

export async function accountStatus({ db }: Runtime, { id }: Viewer): Promise<AccountStatus | null> {
  const member = await memberById(db, id);
  const carriedMatchId = await liveMatchId(db, id, "carried");
  return (
    member && {
      username: member.username,
      role: member.role,
      hasSavedCode: member.recoveryHash !== null,
      carriedMatchId,
    }
  );
}

export function watchAccount(
  runtime: Runtime,
  viewer: Viewer,
  signal: AbortSignal | undefined,
): AsyncGenerator<AccountStatus | null> {
  return watchValue(runtime, `session:${viewer.id}`, signal, {
    read: () => accountStatus(runtime, viewer),
    rereadAfterMs: () => recheckMs,
  });
}
