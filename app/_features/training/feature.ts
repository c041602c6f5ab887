import { Puzzle } from "lucide-react";
import type { Feature } from "@/app/_shell/feature";

export const training: Feature = {
  section: { label: "Train", icon: Puzzle, href: "/daily", alsoAt: ["/puzzles", "/puzzle"] },
};
