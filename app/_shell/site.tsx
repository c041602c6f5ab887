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
  // Only the name and the line are on every page. Refreshing for any setting would have all tabs ask at once.
  useRefreshIf(site.version > rendered.version && (site.name !== rendered.name || site.line !== rendered.line));
  return <Context value={site}>{children}</Context>;
}

/** Refreshes after any change of settings, for a page that shows more of them than the site's name and line. */
export function RefreshOnSettings({ renderedVersion }: { renderedVersion: number }): null {
  useRefreshIf(useSite().version > renderedVersion);
  return null;
}

export function SiteTitle({ children }: { children: string }): ReactNode {
  return <title>{`${children} · ${useSite().name}`}</title>;
}
