// The one list of features. The router, the hooks and the background work are all made from it.

import { matchesCore } from "@/server/core/matches/feature";
import { ratingsCore } from "@/server/core/ratings/feature";
import { usersCore } from "@/server/core/users/feature";
import { accounts } from "@/server/features/accounts/feature";
import { computer } from "@/server/features/computer/feature";
import { demo } from "@/server/features/demo/feature";
import { fairPlay } from "@/server/features/fair-play/feature";
import { hosting } from "@/server/features/hosting/feature";
import { inviting } from "@/server/features/invitations/feature";
import { leaderboards } from "@/server/features/leaderboards/feature";
import { lobby } from "@/server/features/lobby/feature";
import { play } from "@/server/features/play/feature";
import { profiles } from "@/server/features/profiles/feature";
import { replays } from "@/server/features/replays/feature";
import { reviewing } from "@/server/features/reviews/feature";
import type { Feature } from "@/server/runtime/feature";
import { inboxCore } from "./core/inbox/feature";
import { siteCore } from "./core/site/feature";
import { anytime } from "./features/anytime/feature";
import { bots } from "./features/bots/feature";
import { chat } from "./features/chat/feature";
import { daily } from "./features/daily/feature";
import { weeksBest } from "./features/highlights/feature";
import { moderation } from "./features/moderation/feature";
import { people } from "./features/people/feature";
import { push } from "./features/push/feature";
import { puzzling } from "./features/puzzles/feature";
import { scouting } from "./features/scouting/feature";
import { tournaments } from "./features/tournaments/feature";

/** Core comes first, so that a feature's hooks find its work done. */
export const listedFeatures = [
  usersCore,
  ratingsCore,
  matchesCore,
  inboxCore,
  siteCore,
  accounts,
  lobby,
  inviting,
  play,
  anytime,
  push,
  computer,
  bots,
  replays,
  reviewing,
  weeksBest,
  profiles,
  scouting,
  people,
  leaderboards,
  tournaments,
  fairPlay,
  daily,
  puzzling,
  chat,
  moderation,
  hosting,
  demo,
] as const;

/** The same list, for code that does not need the type of each feature's procedures. */
export const features: readonly Feature[] = listedFeatures;
