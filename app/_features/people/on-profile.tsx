import type { ReactNode } from "react";
import { serverApi } from "@/app/_api/server";
import { loadBlocked } from "@/app/_features/players/load-blocked";
import type { ProfilePanelProps } from "@/app/_features/players/profile-panel";
import { FollowButton } from "./follow-button";

export async function FollowThisPlayer({
  profile: { username, banned },
  isAnother,
}: ProfilePanelProps): Promise<ReactNode> {
  if (!isAnother || banned) return null;
  const { player } = await serverApi();
  const [followed, blocked] = await Promise.all([player.following(), loadBlocked()]);
  if (blocked.includes(username)) return null;
  return <FollowButton username={username} startsOn={followed.some((one) => one.username === username)} />;
}
