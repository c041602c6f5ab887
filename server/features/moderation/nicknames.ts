import type { User } from "@/server/core/users/lock-users";
import type { Runtime } from "@/server/runtime/runtime";
import { actOn, updateUser } from "./act";
import type { NicknamePlaces } from "./changes";
import type { FromTo, StaffRequest } from "./hooks";
import { moderatedThings } from "./hooks";
import { moderationNotices } from "./notices";
import { moderationRefusals } from "./refusals";

/** Each nickname that a user goes by, as a guest or in anything that they have joined. */
export async function nicknamesOf(runtime: Runtime, user: User): Promise<Map<string, NicknamePlaces>> {
  const found = new Map<string, NicknamePlaces>();
  if (user.nickname !== null) found.set(user.nickname, { isOwn: true });
  for (const { kind, nicknames } of moderatedThings.handlers(runtime)) {
    for (const { nickname, thingId } of (await nicknames?.of(runtime.db, user.id)) ?? []) {
      const places = found.get(nickname) ?? { isOwn: false };
      found.set(nickname, { ...places, [`${kind}Ids`]: [...(places[`${kind}Ids`] ?? []), thingId] });
    }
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
  const places = (await nicknamesOf(runtime, user)).get(from);
  if (!places) throw moderationRefusals.noSuchNickname();
  if (to !== from) await setNicknameIn(runtime, request, user.id, { ...places, from, to });
}

export async function setNicknameIn(
  runtime: Runtime,
  request: StaffRequest,
  userId: string,
  change: NicknamePlaces & FromTo<string | null>,
): Promise<void> {
  const { from, to, isOwn } = change;
  await actOn(runtime, request, userId, async (tx, user) => {
    if (isOwn && user.nickname !== from) throw moderationRefusals.noSuchNickname();
    if (isOwn) await updateUser(tx, userId, { nickname: to });
    return {
      change: { ...change, action: "nickname" },
      notice: moderationNotices.staffChangedNickname({ from, to }),
    };
  });
  // Each thing has a transaction of its own, since it may have to be locked before its players are.
  for (const { kind, nicknames } of moderatedThings.handlers(runtime))
    for (const id of change[`${kind}Ids`] ?? []) await nicknames?.replace(runtime, id, { userId, from, to });
}
