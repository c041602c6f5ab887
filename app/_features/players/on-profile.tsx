import type { ReactNode } from "react";
import { serverApi } from "@/app/_api/server";
import { BlockButton } from "./block-button";
import type { ProfilePanelProps } from "./profile-panel";

export async function BlockThisPlayer({ profile: { username }, isAnother }: ProfilePanelProps): Promise<ReactNode> {
  if (!isAnother) return null;
  const blocked = await (await serverApi()).player.blocked();
  return <BlockButton refreshesPage username={username} startsBlocked={blocked.includes(username)} />;
}
