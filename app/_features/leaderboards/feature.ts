import { ListOrdered } from "lucide-react";
import type { Feature } from "@/app/_shell/feature";

export const leaderboards: Feature = {
  section: { label: "Leaderboard", shortLabel: "Ladders", icon: ListOrdered, href: "/leaderboard" },
};
