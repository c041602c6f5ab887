import type { ReactNode } from "react";
import { BlockButton } from "./block-button";
import { loadBlocked } from "./load-blocked";
import type { ProfilePanelProps } from "./profile-panel";

export async function BlockThisPlayer({ profile: { username }, isAnother }: ProfilePanelProps): Promise<ReactNode> {
  if (!isAnother) return null;
  const blocked = await loadBlocked();
  return <BlockButton refreshesPage username={username} startsBlocked={blocked.includes(username)} />;
}
