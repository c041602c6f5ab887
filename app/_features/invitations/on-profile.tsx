import type { ReactNode } from "react";
import type { ProfilePanelProps } from "@/app/_features/players/profile-panel";
import { InviteButton } from "./invite-button";

export function InviteThisPlayer({ profile, isAnother }: ProfilePanelProps): ReactNode {
  return isAnother && !profile.owner && !profile.banned && <InviteButton username={profile.username} />;
}
