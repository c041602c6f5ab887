"use client";

import { createContext, type ReactNode, use, useEffect } from "react";
import type { Viewer } from "@/server/api/types";

const Context = createContext<Viewer | null>(null);

let channel: BroadcastChannel | undefined;

/** One for the tab, because a channel hears every other channel of its name. */
function otherTabs(): BroadcastChannel {
  channel ??= new BroadcastChannel("flotilla-session");
  return channel;
}

export function useViewer(): Viewer | null {
  return use(Context);
}

/** After signing in or out. A socket keeps the session that it opened with, so every tab loads afresh. */
export function continueWithNewSession(path: string): void {
  otherTabs().postMessage("changed");
  location.assign(path);
}

export function SessionProvider({ viewer, children }: { viewer: Viewer | null; children: ReactNode }): ReactNode {
  useEffect(() => {
    otherTabs().onmessage = () => location.reload();
  }, []);
  return <Context value={viewer}>{children}</Context>;
}
