"use client";

import clsx from "clsx";
import { CircleUser } from "lucide-react";
import { usePathname } from "next/navigation";
import type { ComponentProps, ReactNode } from "react";
import { useWords } from "#words";
import { Link } from "@/components/ui/link";
import { withQuery } from "../_api/address";
import type { Section } from "./feature";
import { headerItemStyle } from "./header-style";
import { useViewer } from "./session";

type HeaderLinkProps = ComponentProps<typeof Link> & Pick<Section, "href" | "alsoAt">;

export function HeaderLink({ alsoAt = [], className, ...link }: HeaderLinkProps): ReactNode {
  const path = usePathname();
  const isCurrent = [link.href, ...alsoAt].some((start) => path === start || path.startsWith(`${start}/`));
  return <Link {...link} aria-current={isCurrent ? "page" : undefined} className={clsx(headerItemStyle, className)} />;
}

export function AccountLink(): ReactNode {
  const t = useWords();
  const path = usePathname();
  const viewer = useViewer();
  const username = viewer?.username;
  if (username) {
    return (
      <HeaderLink href={`/player/${username}`}>
        <CircleUser size={20} />
        <span className="max-lg:sr-only">{username}</span>
      </HeaderLink>
    );
  }
  const next = /^\/($|sign|recover|welcome)/.test(path) ? null : path;
  return (
    <Link href={withQuery("/signin", { next })} className={clsx(headerItemStyle, "max-sm:px-1")}>
      {/* A guest has the inbox beside it, and the narrowest phones then have no room for the words. */}
      {viewer && <CircleUser size={20} className="min-[22rem]:hidden" />}
      <span className={clsx(viewer && "max-[22rem]:sr-only")}>{t("shell.signIn")}</span>
    </Link>
  );
}
