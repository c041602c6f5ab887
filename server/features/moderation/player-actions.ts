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
import { actOn, actWithin, type Order, updateUser, withAccount } from "./act";

export function warn(runtime: Runtime, order: Order, userId: string): Promise<void> {
  return actOn(runtime, order, userId, async () => ({ change: { action: "warn" }, word: { kind: "staffWarned" } }));
}

/** The old name stays theirs: it signs them in, and they can be given it back. */
export function rename(runtime: Runtime, order: Order, userId: string, to: string): Promise<void> {
  return actOn(runtime, order, userId, async (tx, user) => {
    const from = withAccount(user).username;
    if (!usernamePattern.test(to)) throw refusal("badUsername");
    if (to === from) return null;
    if (to.toLowerCase() !== from.toLowerCase()) await claimName(tx, to, userId);
    await updateUser(tx, userId, { username: to });
    return { change: { action: "rename", from, to }, word: { kind: "staffRenamed", from, to } };
  });
}

export function setOffLadders(runtime: Runtime, order: Order, userId: string, isOffLadders: boolean): Promise<void> {
  return actOn(runtime, order, userId, async (tx, user) => {
    if (withAccount(user).isOffLadders === isOffLadders) return null;
    await updateUser(tx, userId, { isOffLadders });
    await refreshListing(tx, [userId]);
    return isOffLadders
      ? { change: { action: "unlist" }, word: { kind: "staffUnlisted" } }
      : { change: { action: "relist" }, word: { kind: "staffRelisted" } };
  });
}

/** The command line can always name another admin, so only it may leave the site with none. */
export function giveRole(runtime: Runtime, order: Order, userId: string, role: Role): Promise<void> {
  return inTransaction(runtime, async (tx) => {
    if (order.by && role !== "admin") await refuseIfLastAdmin(tx, userId);
    await actWithin(runtime, tx, order, userId, async (_, user) => {
      const { kind, username, role: from } = withAccount(user);
      if (from === role) return null;
      if (kind === "bot") throw refusal("onlyMembersHaveRoles", { name: username });
      await updateUser(tx, userId, { role });
      // A moderator who made a link for a member must not get into that account once it is staff.
      await tx.delete(recoveryLinks).where(eq(recoveryLinks.userId, userId));
      return { change: { action: "role", from, to: role }, word: { kind: "staffGaveRole", role } };
    });
  });
}
