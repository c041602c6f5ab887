import { and, eq, or } from "drizzle-orm";
import { z } from "zod";
import { ratings } from "@/db/schema/ratings";
import { users } from "@/db/schema/users";
import { botsOf } from "@/server/core/users/bots";
import { type Member, requireMember } from "@/server/core/users/find-member";
import { endSessions } from "@/server/core/users/session";
import { usernamePattern } from "@/server/core/users/username";
import { refusal } from "@/server/refusals/refusal";
import { newId } from "@/server/runtime/id";
import type { Runtime } from "@/server/runtime/runtime";
import { claimName } from "./claim-name";
import { hashPassword } from "./password";
import { withdrawUser } from "./withdraw-user";

/** What whoever hosts the site can do to an account. No procedure reaches it. */
export const moderation = z.object({
  verb: z.enum(["reset-password", "rename", "ban", "unban"]),
  name: z.string(),
  newName: z.string().optional(),
});
export type Moderation = z.infer<typeof moderation>;

type Action = (runtime: Runtime, member: Member, newName: string) => Promise<string>;

const actions: Record<Moderation["verb"], Action> = {
  async "reset-password"(runtime, { id, username, kind }) {
    if (kind === "bot") throw refusal("botHasNoPassword", { name: username });
    const password = newId() + newId();
    await endSessions(runtime, id, {
      passwordHash: await hashPassword(password),
      recoveryHash: null,
      unsavedRecoveryHash: null,
    });
    return `${username} is signed out everywhere, and their recovery code is void. Their new password is:\n${password}`;
  },

  async rename({ db, bus }, { id, username }, newName) {
    if (!usernamePattern.test(newName)) throw refusal("badUsername");
    await db.transaction(async (tx) => {
      if (newName.toLowerCase() !== username.toLowerCase()) await claimName(tx, newName, id);
      await tx.update(users).set({ username: newName }).where(eq(users.id, id));
    });
    bus.publish(`session:${id}`);
    return `${username} is now ${newName}.`;
  },

  async ban(runtime, { id, username, bannedAt }) {
    const at = bannedAt ?? runtime.now();
    await endSessions(runtime, id, { bannedAt: at });
    await takeOffLadders(runtime, id);
    for (const bot of await botsOf(runtime.db, id)) {
      // Their tokens are kept, to work again if the ban is lifted.
      await runtime.db
        .update(users)
        .set({ bannedAt: bot.bannedAt ?? at })
        .where(eq(users.id, bot.id));
      await takeOffLadders(runtime, bot.id);
    }
    return `${username} ${bannedAt === null ? "is" : "was already"} banned: signed out everywhere, and off the ladders.`;
  },

  async unban({ db }, { id, username, bannedAt }) {
    if (bannedAt === null) return `${username} is not banned, so nothing was changed.`;
    await db.transaction(async (tx) => {
      // A bot that was banned on its own account has another time, and stays banned.
      const bannedWithThem = and(eq(users.ownerId, id), eq(users.bannedAt, bannedAt));
      const freed = await tx
        .update(users)
        .set({ bannedAt: null })
        .where(or(eq(users.id, id), bannedWithThem))
        .returning({ id: users.id });
      for (const user of freed) await tx.update(ratings).set({ hidden: false }).where(eq(ratings.userId, user.id));
    });
    return `${username} may sign in again, and is back on the ladders.`;
  },
};

function takeOffLadders(runtime: Runtime, id: string): Promise<void> {
  return withdrawUser(runtime, id, async (tx) => {
    await tx.update(ratings).set({ hidden: true }).where(eq(ratings.userId, id));
  });
}

/** Returns what to tell the host. */
export async function moderate(runtime: Runtime, { verb, name, newName = "" }: Moderation): Promise<string> {
  return actions[verb](runtime, await requireMember(runtime.db, name), newName);
}
