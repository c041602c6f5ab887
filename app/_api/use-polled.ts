import { useEffect, useEffectEvent, useState } from "react";

/** Starts from what the server rendered, and asks again while the page is in view. */
export function usePolled<Value>(initial: Value, ask: () => Promise<Value>, everyMs: number): Value {
  const [value, setValue] = useState(initial);
  // A failure keeps the last answer; the connection notice already says why.
  const refresh = useEffectEvent(() => ask().then(setValue, () => {}));

  useEffect(() => {
    let isStopped = false;
    let timer = setTimeout(poll, everyMs);
    async function poll(): Promise<void> {
      if (!document.hidden) await refresh();
      if (!isStopped) timer = setTimeout(poll, everyMs);
    }
    return () => {
      isStopped = true;
      clearTimeout(timer);
    };
  }, [everyMs]);

  return value;
}
