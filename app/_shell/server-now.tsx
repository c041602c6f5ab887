"use client";

import { createContext, type ReactNode, use, useLayoutEffect, useState } from "react";
import { noteServerTime, serverNow } from "../_api/server-clock";

const RenderedAt = createContext(0);

/** `renderedAt` is the server's time when it rendered the root layout. */
export function ServerNowProvider({ renderedAt, children }: { renderedAt: number; children: ReactNode }): ReactNode {
  useLayoutEffect(() => noteServerTime(renderedAt), [renderedAt]);
  return <RenderedAt value={renderedAt}>{children}</RenderedAt>;
}

/** The server's time. The component is rendered again every `everyMs`. */
export function useServerNow(everyMs = 200): number {
  const renderedAt = use(RenderedAt);
  const [ticks, setTicks] = useState(0);
  useLayoutEffect(() => {
    const tick = (): void => setTicks((before) => before + 1);
    tick();
    const timer = setInterval(tick, everyMs);
    return () => clearInterval(timer);
  }, [everyMs]);
  // The first render must give the text that the server gave. The first tick follows it before anything is painted.
  return ticks === 0 ? renderedAt : serverNow();
}
