// What features add to a profile. Each may be a server component, and renders nothing when it has nothing to show.

import { PlayThisBot } from "./_features/bots/on-profile";
import { InviteThisPlayer } from "./_features/invitations/on-profile";
import { OwnRecords } from "./_features/leaderboards/records";
import { ReportThisPlayer } from "./_features/moderation/on-profile";
import { FollowThisPlayer } from "./_features/people/on-profile";
import { BlockThisPlayer } from "./_features/players/on-profile";
import type { ProfilePanels } from "./_features/profiles/profile-page";
import { HabitsInWords, ScoutThisPlayer } from "./_features/scouting/on-profile";
import { PodiumPlaces } from "./_features/tournaments/podium-places";

export const profilePanels: ProfilePanels = {
  buttons: [PlayThisBot, InviteThisPlayer, ScoutThisPlayer, FollowThisPlayer, BlockThisPlayer, ReportThisPlayer],
  habits: [HabitsInWords],
  panels: [OwnRecords, PodiumPlaces],
};
