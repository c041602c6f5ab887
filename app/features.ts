import { Eye, ListOrdered, Puzzle, Trophy } from "lucide-react";
import { account } from "@/app/_account/feature";
import { demo } from "./_demo/feature";
import { inbox } from "./_inbox/feature";
import { invitations } from "./_invite/feature";
import { search } from "./_search/feature";
import type { Feature } from "./_shell/feature";

/** Everything that features add to the shell, in the order in which it is nested and shown. */
export const features: readonly Feature[] = [
  demo,
  account,
  search,
  invitations,
  inbox,
  { section: { label: "Train", icon: Puzzle, href: "/daily", alsoAt: ["/puzzles", "/puzzle"] } },
  {
    section: {
      label: "Tournaments",
      shortLabel: "Events",
      icon: Trophy,
      href: "/tournaments",
      alsoAt: ["/tournament"],
    },
  },
  { section: { label: "Watch", icon: Eye, href: "/watch", alsoAt: ["/replays", "/replay", "/review"] } },
  { section: { label: "Leaderboard", shortLabel: "Ladders", icon: ListOrdered, href: "/leaderboard" } },
];
