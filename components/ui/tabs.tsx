import type { ReactNode } from "react";
import { useWords } from "#words";
import type { Wording } from "@/words/message";
import { Link } from "./link";

export type Tab = { label: Wording; href: string; isCurrent: boolean };

export function Tabs({ label, tabs }: { label: string; tabs: readonly Tab[] }): ReactNode {
  const t = useWords();
  return (
    <nav aria-label={label} className="flex flex-wrap gap-1">
      {tabs.map((tab) => (
        <Link
          key={tab.href}
          href={tab.href}
          scroll={false}
          aria-current={tab.isCurrent ? "page" : undefined}
          className="rounded-full px-2.5 sm:px-3.5 py-2 text-sm font-semibold text-muted hover:bg-raised aria-[current]:bg-ink aria-[current]:text-paper aria-[current]:forced-colors:underline"
        >
          {t.text(tab.label)}
        </Link>
      ))}
    </nav>
  );
}
