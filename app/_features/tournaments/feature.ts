import { Trophy } from "lucide-react";
import type { Feature } from "@/app/_shell/feature";

export const tournaments: Feature = {
  section: { label: "Tournaments", shortLabel: "Events", icon: Trophy, href: "/tournaments", alsoAt: ["/tournament"] },
};
