import type { ReactNode } from "react";
import { Tabs } from "@/components/ui/tabs";

const pages = [
  { label: "Live", href: "/watch" },
  { label: "Live bots", href: "/watch?bots=1" },
  { label: "Replays", href: "/replays" },
] as const;

export function WatchTabs({ current }: { current: (typeof pages)[number]["href"] }): ReactNode {
  return <Tabs label="Matches" tabs={pages.map((page) => ({ ...page, isCurrent: page.href === current }))} />;
}
