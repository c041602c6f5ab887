import { Eye } from "lucide-react";
import type { Feature } from "@/app/_shell/feature";
import { message } from "@/words/message";

export const replays: Feature = {
  section: { label: message("replays.replays"), icon: Eye, href: "/replays", alsoAt: ["/replay", "/review"] },
};
