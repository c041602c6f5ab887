import { useEffect, useEffectEvent, useState } from "react";

/** Starts from what the server rendered, and asks again while the page is in view. */
export function usePolled<Value>(initial: Value, ask: () => Promise<Value>, everyMs: number): Value {
  const [polled, setPolled] = useState({ after: initial, value: initial });
  // A failure keeps the last answer; the connection notice already says why.
  const refresh = useEffectEvent(() =>
    ask().then(
      (value) => setPolled({ after: initial, value }),
      () => {},
    ),
  );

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

  // When the server renders the page again, as it does after Back, that is the newer of the two.
  return polled.after === initial ? polled.value : initial;
}
