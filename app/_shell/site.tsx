"use client";

import { useRouter } from "next/navigation";
import { createContext, type ReactNode, use, useEffect, useState } from "react";
import { useSubscription } from "@/app/_api/use-subscription";
import type { Site } from "@/server/site/api-types";
import { api } from "../_api/client";

const Context = createContext<Site | null>(null);

/** The site's settings, as they are now. */
export function useSite(): Site {
  const site = use(Context);
  if (!site) throw new Error("useSite needs the SiteProvider of the root layout.");
  return site;
}

/** Has the server render the page again while what it rendered is out of date. */
function useRefreshIf(isOutdated: boolean): void {
  const router = useRouter();
  useEffect(() => {
    if (isOutdated) router.refresh();
  }, [isOutdated, router]);
}

type SiteProviderProps = { rendered: Site; children: ReactNode };

export function SiteProvider({ rendered, children }: SiteProviderProps): ReactNode {
  const [site, setSite] = useState(rendered);
  useSubscription(api().site.watch, undefined, { onData: setSite });
  // Only these two are on every page. If any change did this, every tab would ask for its page at once.
  useRefreshIf(site.version > rendered.version && (site.name !== rendered.name || site.line !== rendered.line));
  return <Context value={site}>{children}</Context>;
}

/** For a page that the server renders from other settings too. */
export function RefreshOnSettings({ renderedVersion }: { renderedVersion: number }): null {
  useRefreshIf(useSite().version > renderedVersion);
  return null;
}

export function SiteTitle({ children }: { children: string }): ReactNode {
  return <title>{`${children} · ${useSite().name}`}</title>;
}
