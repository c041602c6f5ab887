import type { ReactNode } from "react";
import { Link } from "./link";

export type Tab = { label: string; href: string; isCurrent: boolean };

export function Tabs({ label, tabs }: { label: string; tabs: readonly Tab[] }): ReactNode {
  return (
    <nav aria-label={label} className="flex flex-wrap gap-1">
      {tabs.map((tab) => (
        <Link
          key={tab.label}
          href={tab.href}
          scroll={false}
          aria-current={tab.isCurrent ? "page" : undefined}
          className="rounded-full px-2.5 sm:px-3.5 py-2 text-sm font-semibold text-muted hover:bg-raised aria-[current]:bg-ink aria-[current]:text-paper aria-[current]:forced-colors:underline"
        >
          {tab.label}
        </Link>
      ))}
    </nav>
  );
}
