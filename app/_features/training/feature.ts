import { Puzzle } from "lucide-react";
import type { Feature } from "@/app/_shell/feature";
import { message } from "@/words/message";

export const training: Feature = {
  section: {
    label: message("training.train"),
    icon: Puzzle,
    href: "/daily",
    alsoAt: ["/puzzles", "/puzzle", "/lessons", "/test-fleet"],
  },
};
