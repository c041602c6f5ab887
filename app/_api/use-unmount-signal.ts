import { useCallback, useEffect, useRef } from "react";

/** Returns a getter of the signal that aborts when the component goes, so that its unsent calls go with it. */
export function useUnmountSignal(): () => AbortSignal | undefined {
  const mounted = useRef<AbortController>(undefined);
  useEffect(() => {
    const controller = new AbortController();
    mounted.current = controller;
    return () => controller.abort();
  }, []);
  return useCallback(() => mounted.current?.signal, []);
}
