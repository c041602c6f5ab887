import type { ReactNode } from "react";
import { useWords } from "#words";
import { Tabs } from "@/components/ui/tabs";
import { message } from "@/words/message";

const pages = [
  { label: message("replays.live"), href: "/watch" },
  { label: message("replays.liveBots"), href: "/watch?bots=1" },
  { label: message("replays.replays"), href: "/replays" },
] as const;

export function WatchTabs({ current }: { current: (typeof pages)[number]["href"] }): ReactNode {
  const t = useWords();
  return (
    <Tabs label={t("replays.matches")} tabs={pages.map((page) => ({ ...page, isCurrent: page.href === current }))} />
  );
}
