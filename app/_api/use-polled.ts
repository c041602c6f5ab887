import type { TRPCRequestOptions } from "@trpc/client";
import { useEffect, useEffectEvent, useState } from "react";
import { untilAnswered } from "./client";

export type Polled<Value> = {
  /** The latest answer. Undefined before the first, and after a refusal. */
  value: Value | undefined;
  /** Why the polling has stopped short. */
  error: unknown;
  retry(): void;
};

type Polling<Value> = {
  /** How long to wait before each call, the first included. Null ends the polling. */
  waitMs(last: Value | undefined, calls: number): number | null;
  /** The polling starts afresh when this changes. */
  key?: unknown;
};

/** Asks the server again and again. `ask` sends its call with the options that it is given, so that it outlasts a lost connection. */
export function usePolling<Value>(
  ask: (options: TRPCRequestOptions, last: Value | undefined) => Promise<Value>,
  { waitMs, key }: Polling<Value>,
): Polled<Value> {
  const [state, setState] = useState<{ key: unknown; value?: Value; error?: unknown }>({ key });
  const [retries, setRetries] = useState(0);
  const askNow = useEffectEvent(ask);
  const nextWait = useEffectEvent(waitMs);

  // biome-ignore lint/correctness/useExhaustiveDependencies: a retry starts it again
  useEffect(() => {
    const polling = new AbortController();
    const { signal } = polling;
    async function poll(): Promise<void> {
      let value: Value | undefined;
      for (let calls = 0; ; calls += 1) {
        const ms = nextWait(value, calls);
        if (ms === null) return;
        await new Promise((resolve) => setTimeout(resolve, ms));
        if (signal.aborted) return;
        value = await askNow(untilAnswered(signal), value);
        if (!signal.aborted) setState({ key, value });
      }
    }
    poll().catch((error: unknown) => signal.aborted || setState({ key, error }));
    return () => polling.abort();
  }, [key, retries]);

  const { value, error } = state.key === key ? state : { value: undefined, error: undefined };
  function retry(): void {
    setState({ key });
    setRetries(retries + 1);
  }
  return { value, error, retry };
}

/** Keeps what the server rendered up to date, while the page is in view. */
export function usePolled<Value>(initial: Value, ask: () => Promise<Value>, everyMs: number): Value {
  // A failure keeps the last answer, and the connection notice says why. After Back, the server renders a newer `initial`.
  const { value } = usePolling<Value>(async (_, last = initial) => (document.hidden ? last : ask().catch(() => last)), {
    waitMs: () => everyMs,
    key: initial,
  });
  return value ?? initial;
}

/** Asks once, and again when `key` changes. With a null key it does not ask. */
export function useAnswer<Value>(key: unknown, ask: (options: TRPCRequestOptions) => Promise<Value>): Polled<Value> {
  return usePolling(ask, { waitMs: (_, calls) => (key === null || calls > 0 ? null : 0), key });
}
