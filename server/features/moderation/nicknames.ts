import { and, eq, isNotNull } from "drizzle-orm";
import type { Database } from "@/db/connection";
import { entrants } from "@/db/schema/tournaments";
import type { User } from "@/server/core/users/lock-users";
import { changeTournamentAsStaff } from "@/server/features/tournaments/change-tournament";
import { refusal } from "@/server/refusals/refusal";
import type { Runtime } from "@/server/runtime/runtime";
import { actOn, type StaffRequest, updateUser } from "./act";
import type { NicknamePlaces } from "./changes";

/** Each nickname that a user goes by, as a guest or in a tournament. */
export async function nicknamesOf(db: Database, user: User): Promise<Map<string, NicknamePlaces>> {
  const found = new Map<string, NicknamePlaces>();
  if (user.nickname !== null) found.set(user.nickname, { isOwn: true, tournamentIds: [] });
  const entries = await db
    .select()
    .from(entrants)
    .where(and(eq(entrants.userId, user.id), isNotNull(entrants.nickname)));
  for (const { nickname, tournamentId } of entries) {
    if (nickname === null) continue;
    const places = found.get(nickname) ?? { isOwn: false, tournamentIds: [] };
    places.tournamentIds.push(tournamentId);
    found.set(nickname, places);
  }
  return found;
}

/** Wherever the user goes by it. Null removes it. */
export async function replaceNickname(
  runtime: Runtime,
  request: StaffRequest,
  user: User,
  from: string,
  to: string | null,
): Promise<void> {
  const places = (await nicknamesOf(runtime.db, user)).get(from);
  if (!places) throw refusal("noSuchNickname");
  if (to !== from) await setNicknameIn(runtime, request, user.id, { ...places, from, to });
}

export async function setNicknameIn(
  runtime: Runtime,
  request: StaffRequest,
  userId: string,
  { from, to, isOwn, tournamentIds }: NicknamePlaces & { from: string | null; to: string | null },
): Promise<void> {
  await actOn(runtime, request, userId, async (tx, user) => {
    if (isOwn && user.nickname !== from) throw refusal("noSuchNickname");
    if (isOwn) await updateUser(tx, userId, { nickname: to });
    return {
      change: { action: "nickname", from, to, isOwn, tournamentIds },
      notice: { kind: "staffChangedNickname", from, to },
    };
  });
  // A tournament is locked before its players, so each has a transaction of its own.
  for (const id of tournamentIds) {
    await changeTournamentAsStaff(runtime, id, (stored) => {
      const entrant = stored.entrants.find((one) => one.userId === userId && one.nickname === from);
      if (entrant) entrant.nickname = to;
    });
  }
}
