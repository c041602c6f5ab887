import { Trophy } from "lucide-react";
import type { Feature } from "@/app/_shell/feature";
import { message } from "@/words/message";

export const tournaments: Feature = {
  section: {
    label: message("tournaments.tournaments"),
    icon: Trophy,
    href: "/tournaments",
    alsoAt: ["/tournament"],
  },
};
