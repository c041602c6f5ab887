// `flotilla user`. It goes through the same operations as the staff pages, as nobody in particular.

import { z } from "zod";
import { type Member, requireMember } from "@/server/core/users/find-member";
import type { Runtime } from "@/server/runtime/runtime";
import { inEnglish } from "@/server/words/library";
import { timeSpan } from "@/words/durations";
import { ban, endOfBan, unban } from "./bans";
import type { StaffRequest } from "./hooks";
import { banDays, role, why } from "./inputs";
import { giveRole, rename } from "./player-actions";
import { resetPassword } from "./recover-account";

export const moderation = z.object({
  verb: z.enum(["reset-password", "rename", "ban", "unban", "role"]),
  name: z.string(),
  newName: z.string().optional(),
  role: role.optional(),
  days: banDays.optional(),
  why: why.optional(),
});
export type Moderation = z.infer<typeof moderation>;

type Verb = (runtime: Runtime, request: StaffRequest, member: Member, command: Moderation) => Promise<string>;

const verbs: Record<Moderation["verb"], Verb> = {
  async "reset-password"(runtime, request, { id, username }) {
    const password = await resetPassword(runtime, request, id);
    return `${username} is signed out everywhere, and their recovery code is void. Their new password is:\n${password}`;
  },

  async rename(runtime, request, { id, username }, { newName = "" }) {
    await rename(runtime, request, id, newName);
    return `${username} is now ${newName}.`;
  },

  async ban(runtime, request, { id, username, bannedAt }, { days }) {
    const until = endOfBan(runtime, days);
    const span = until === null ? "" : ` for ${inEnglish(timeSpan(until - runtime.now()))}`;
    await ban(runtime, request, id, until);
    return bannedAt === null
      ? `${username} is banned${span}: signed out everywhere, and off the ladders.`
      : `${username} was already banned, and now is${span || " for good"}.`;
  },

  async unban(runtime, request, { id, username, bannedAt, isOffLadders }) {
    if (bannedAt === null) return `${username} is not banned, so nothing was changed.`;
    await unban(runtime, request, id);
    return `${username} may sign in again${isOffLadders ? "" : ", and is back on the ladders"}.`;
  },

  async role(runtime, request, { id, username }, { role: given = "member" }) {
    await giveRole(runtime, request, id, given);
    if (given === "member") return `${username} is an ordinary member.`;
    return `${username} is ${given === "admin" ? "an admin" : "a moderator"}, and finds the staff pages at /admin.`;
  },
};

/** Returns what to tell the host. */
export async function moderate(runtime: Runtime, command: Moderation): Promise<string> {
  const member = await requireMember(runtime.db, command.name);
  return verbs[command.verb](runtime, { by: null, why: command.why ?? null }, member, command);
}
