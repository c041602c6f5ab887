import { Eye } from "lucide-react";
import type { Feature } from "@/app/_shell/feature";

export const replays: Feature = {
  section: { label: "Watch", icon: Eye, href: "/watch", alsoAt: ["/replays", "/replay", "/review"] },
};
