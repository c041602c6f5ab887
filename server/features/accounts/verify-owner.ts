import { findMember, type Member } from "@/server/core/users/find-member";
import type { Viewer } from "@/server/core/users/session";
import { refusal } from "@/server/refusals/refusal";
import { countAgainstLimit, resetLimit } from "@/server/runtime/limits";
import type { Runtime } from "@/server/runtime/runtime";
import { accountLimits } from "./limits";
import { verifyPassword } from "./password";

export type Claim = { username: string; address: string };

/** The member, if the proof holds. Tries are counted before they are checked, so sending many at once gains nothing. */
export async function verifyOwner(
  runtime: Runtime,
  { username, address }: Claim,
  holds: (member: Member) => boolean | Promise<boolean>,
): Promise<Member | null> {
  const key = `${address} ${username.toLowerCase()}`;
  await countAgainstLimit(runtime, accountLimits.signIn, address);
  await countAgainstLimit(runtime, accountLimits.guess, key);
  const member = await findMember(runtime.db, username);
  if (!member || !(await holds(member))) return null;
  await resetLimit(runtime, accountLimits.guess, key);
  if (member.bannedAt !== null) throw refusal("banned");
  return member;
}

export type Confirmation = { viewer: Viewer; address: string; password: string };

/** Before a change that an unattended browser must not be enough for. An account that has no password has none to ask for. */
export async function confirmOwner(runtime: Runtime, { viewer, address, password }: Confirmation): Promise<Member> {
  const claim = { username: viewer.username ?? "", address };
  const member = await verifyOwner(
    runtime,
    claim,
    ({ passwordHash }) => !passwordHash || verifyPassword(passwordHash, password),
  );
  if (member?.id !== viewer.id) throw refusal("wrongPassword");
  return member;
}
