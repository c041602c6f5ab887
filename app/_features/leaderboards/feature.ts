import { ListOrdered } from "lucide-react";
import type { Feature } from "@/app/_shell/feature";
import { message } from "@/words/message";

export const leaderboards: Feature = {
  section: {
    label: message("leaderboards.leaderboard"),
    icon: ListOrdered,
    href: "/leaderboard",
  },
};
