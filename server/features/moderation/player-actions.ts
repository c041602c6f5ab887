import { eq } from "drizzle-orm";
import { recoveryLinks } from "@/db/schema/accounts";
import type { Role } from "@/db/schema/users";
import { refreshListing } from "@/server/core/ratings/listing";
import { refuseIfLastAdmin } from "@/server/core/users/staff";
import { usernamePattern } from "@/server/core/users/username";
import { claimName } from "@/server/features/accounts/claim-name";
import { refusal } from "@/server/refusals/refusal";
import type { Runtime } from "@/server/runtime/runtime";
import { inTransaction } from "@/server/runtime/transaction";
import { actOn, actWithin, type StaffRequest, updateUser, withAccount } from "./act";

export function warn(runtime: Runtime, request: StaffRequest, userId: string): Promise<void> {
  return actOn(runtime, request, userId, async () => ({ change: { action: "warn" }, notice: { kind: "staffWarned" } }));
}

/** The old name stays theirs: it signs them in, and they can be given it back. */
export function rename(runtime: Runtime, request: StaffRequest, userId: string, to: string): Promise<void> {
  return actOn(runtime, request, userId, async (tx, user) => {
    const from = withAccount(user).username;
    if (!usernamePattern.test(to)) throw refusal("badUsername");
    if (to === from) return null;
    if (to.toLowerCase() !== from.toLowerCase()) await claimName(tx, to, userId);
    await updateUser(tx, userId, { username: to });
    return { change: { action: "rename", from, to }, notice: { kind: "staffRenamed", from, to } };
  });
}

export function setOffLadders(
  runtime: Runtime,
  request: StaffRequest,
  userId: string,
  isOffLadders: boolean,
): Promise<void> {
  return actOn(runtime, request, userId, async (tx, user) => {
    if (withAccount(user).isOffLadders === isOffLadders) return null;
    await updateUser(tx, userId, { isOffLadders });
    await refreshListing(tx, [userId]);
    return isOffLadders
      ? { change: { action: "unlist" }, notice: { kind: "staffUnlisted" } }
      : { change: { action: "relist" }, notice: { kind: "staffRelisted" } };
  });
}

/** The command line can always name another admin, so only it may leave the site with none. */
export function giveRole(runtime: Runtime, request: StaffRequest, userId: string, role: Role): Promise<void> {
  return inTransaction(runtime, async (tx) => {
    if (request.by && role !== "admin") await refuseIfLastAdmin(tx, userId);
    await actWithin(runtime, tx, request, userId, async (_, user) => {
      const { kind, username, role: from } = withAccount(user);
      if (from === role) return null;
      if (kind === "bot") throw refusal("onlyMembersHaveRoles", { name: username });
      await updateUser(tx, userId, { role });
      // A moderator who made a link for a member must not get into that account once it is staff.
      await tx.delete(recoveryLinks).where(eq(recoveryLinks.userId, userId));
      return { change: { action: "role", from, to: role }, notice: { kind: "staffGaveRole", role } };
    });
  });
}
