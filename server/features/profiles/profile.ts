import { instantText } from "@/db/schema/columns";
import type { Standings } from "@/server/core/ratings/standings";
import { standingsOf } from "@/server/core/ratings/standings";
import { requireMember } from "@/server/core/users/find-member";
import type { Runtime } from "@/server/runtime/runtime";

export type Profile = { username: string; joinedAt: string; banned: boolean; ratings: Standings };

export async function getProfile(runtime: Runtime, username: string): Promise<Profile> {
  const member = await requireMember(runtime.db, username);
  return {
    username: member.username,
    joinedAt: instantText(member.createdAt),
    banned: member.bannedAt !== null,
    ratings: await standingsOf(runtime, member.id),
  };
}
