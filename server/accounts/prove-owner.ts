import { forgive, spend } from "../runtime/limits";
import { Refusal } from "../runtime/refusal";
import type { Runtime } from "../runtime/runtime";
import { findMember, type Member } from "./find-member";
import { verifyPassword } from "./password";
import type { Viewer } from "./session";

export type Claim = { username: string; address: string };

/** The member, if the proof holds. Tries are counted before they are checked, so sending many at once gains nothing. */
export async function proveOwner(
  runtime: Runtime,
  { username, address }: Claim,
  holds: (member: Member) => boolean | Promise<boolean>,
): Promise<Member | null> {
  const key = `${address} ${username.toLowerCase()}`;
  await spend(runtime, "signIn", address);
  await spend(runtime, "guess", key);
  const member = await findMember(runtime.db, username);
  if (!member || !(await holds(member))) return null;
  await forgive(runtime, "guess", key);
  if (member.bannedAt !== null) throw new Refusal("forbidden", "This account is banned.");
  return member;
}

export type Confirmation = { viewer: Viewer; address: string; password: string };

/** Before a change that an unattended browser must not be enough for. An account that has no password has none to ask for. */
export async function confirmOwner(runtime: Runtime, { viewer, address, password }: Confirmation): Promise<Member> {
  const claim = { username: viewer.username ?? "", address };
  const member = await proveOwner(
    runtime,
    claim,
    ({ passwordHash }) => !passwordHash || verifyPassword(passwordHash, password),
  );
  if (member?.id !== viewer.id) throw new Refusal("forbidden", "That is not your password.", "password");
  return member;
}
