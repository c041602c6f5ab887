"use client";

import { CircleUser, Settings } from "lucide-react";
import { usePathname } from "next/navigation";
import type { ReactNode } from "react";
import { Compass } from "@/components/ui/compass";
import { Link } from "@/components/ui/link";
import { withQuery } from "../_api/address";
import type { Section } from "./feature";
import { useViewer } from "./session";

function isCurrent({ href, alsoAt = [] }: Section, path: string): boolean {
  return [href, ...alsoAt].some((start) => path === start || path.startsWith(`${start}/`));
}

const itemStyle =
  "flex h-header items-center gap-2 whitespace-nowrap border-y-2 border-paper/0 px-1.5 text-[0.8125rem] font-semibold text-muted -outline-offset-4 hover:text-ink aria-[current]:border-b-signal aria-[current]:text-ink sm:px-3 sm:text-sm";

export function Header({ sections }: { sections: readonly Section[] }): ReactNode {
  const path = usePathname();
  const username = useViewer()?.username;
  return (
    <header className="border-b border-line bg-surface">
      <nav aria-label="Site" className="mx-auto flex max-w-page flex-wrap items-center px-1.5 sm:px-4">
        <Link
          href="/"
          aria-label="Flotilla"
          className="flex items-center gap-2 px-1 max-[21.875rem]:hidden sm:mr-4 sm:px-0"
        >
          <Compass className="size-7" />
          <span className="font-display text-2xl font-semibold max-sm:hidden">Flotilla</span>
        </Link>
        {sections.map((section) => (
          <Link
            key={section.href}
            href={section.href}
            aria-current={isCurrent(section, path) ? "page" : undefined}
            className={itemStyle}
          >
            {section.label}
          </Link>
        ))}
        <span className="grow" />
        {username ? (
          <Link href={`/player/${username}`} className={itemStyle}>
            <CircleUser size={20} />
            <span className="max-md:sr-only">{username}</span>
          </Link>
        ) : (
          <Link
            href={withQuery("/signin", { next: /^\/($|sign|recover|welcome)/.test(path) ? null : path })}
            className={itemStyle}
          >
            Sign in
          </Link>
        )}
        <Link
          href="/settings"
          aria-label="Settings"
          aria-current={path === "/settings" ? "page" : undefined}
          className={itemStyle}
        >
          <Settings size={20} />
        </Link>
      </nav>
    </header>
  );
}
