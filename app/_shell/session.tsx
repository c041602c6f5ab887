"use client";

import { createContext, type ReactNode, use, useEffect } from "react";
import type { Viewer } from "@/server/api/types";
import { dropSocket } from "../_api/connection";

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

/**
 * Starts a guest session for a visitor who has none, so that the next call is theirs.
 * The page still shows them as a visitor: go on from there with `continueWithNewSession`.
 */
export async function ensureSession(viewer: Viewer | null): Promise<void> {
  if (viewer) return;
  const { signIn } = await import("next-auth/react");
  const { error } = await signIn("guest", { redirect: false });
  if (error) throw new Error(`A guest session could not be started: ${error}`);
  dropSocket();
}

export function SessionProvider({ viewer, children }: { viewer: Viewer | null; children: ReactNode }): ReactNode {
  useEffect(() => {
    otherTabs().onmessage = () => location.reload();
  }, []);
  return <Context value={viewer}>{children}</Context>;
}
