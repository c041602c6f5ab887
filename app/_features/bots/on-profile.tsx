import type { ReactNode } from "react";
import type { ProfilePanelProps } from "@/app/_features/players/profile-panel";
import { PlayBotButton } from "./play-bot-button";

export function PlayThisBot({ profile }: ProfilePanelProps): ReactNode {
  return profile.owner && !profile.banned && <PlayBotButton username={profile.username} />;
}
