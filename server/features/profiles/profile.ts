import { instantText } from "@/db/schema/columns";
import type { Standings } from "@/server/core/ratings/standings";
import { standingsOf } from "@/server/core/ratings/standings";
import { botsOf } from "@/server/core/users/bots";
import { memberById, requireMember } from "@/server/core/users/find-member";
import type { Runtime } from "@/server/runtime/runtime";

export type Profile = {
  username: string;
  joinedAt: string;
  banned: boolean;
  ratings: Standings;
  /** Null unless it is a bot. */
  owner: string | null;
  bots: string[];
};

export async function getProfile(runtime: Runtime, username: string): Promise<Profile> {
  const member = await requireMember(runtime.db, username);
  return {
    username: member.username,
    joinedAt: instantText(member.createdAt),
    banned: member.bannedAt !== null,
    owner: (member.ownerId && (await memberById(runtime.db, member.ownerId))?.username) ?? null,
    bots: (await botsOf(runtime.db, member.id)).map((bot) => bot.username),
    ratings: await standingsOf(runtime, member.id),
  };
}
