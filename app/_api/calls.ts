import { isTRPCClientError } from "@trpc/client";
import type { Api, Reason } from "@/server/api/types";
import { reportFault } from "./connection";

const retryMs = 1000;

export type Refusal = { reason: Reason; message: string; field?: string };

/** A refusal that did not come from a procedure. */
export class Refused extends Error {
  readonly field: string | undefined;

  constructor(message: string, field?: string) {
    super(message);
    this.field = field;
  }
}

/** Null when the call failed for another cause, such as a lost connection, and may have been carried out. */
export function refusalIn(error: unknown): Refusal | null {
  if (error instanceof Refused) return { reason: "forbidden", message: error.message, field: error.field };
  if (!isTRPCClientError<Api>(error) || !error.data?.reason) return null;
  return { reason: error.data.reason, message: error.message, field: error.data.field };
}

export function messageFor(error: unknown): string {
  return refusalIn(error)?.message ?? "The server could not be reached. Try again in a moment.";
}

/** Sends a call until it is answered or refused. Only for calls that are safe to send twice. */
export async function persistently<Value>(call: () => Promise<Value>): Promise<Value> {
  for (;;) {
    try {
      return await call();
    } catch (error) {
      if (refusalIn(error)) throw error;
      await new Promise((resolve) => setTimeout(resolve, retryMs));
    }
  }
}

type Observer<Message> = { onData(message: Message): void; onError(error: unknown): void };

/** Keeps a subscription open, also through failures on the server. Returns the function that ends it. */
export function keepWatching<Message>(
  subscribe: (observer: Observer<Message>) => { unsubscribe(): void },
  onMessage: (message: Message) => void,
  onRefusal?: (refusal: Refusal) => void,
): () => void {
  let retry: ReturnType<typeof setTimeout> | undefined;
  const observer: Observer<Message> = {
    onData(message) {
      reportFault(observer, false);
      onMessage(message);
    },
    onError(error) {
      const refusal = refusalIn(error);
      const isFinal = refusal && refusal.reason !== "rate_limited";
      reportFault(observer, !isFinal);
      if (isFinal) return onRefusal?.(refusal);
      retry = setTimeout(() => {
        subscription = subscribe(observer);
      }, retryMs);
    },
  };
  let subscription = subscribe(observer);
  return () => {
    clearTimeout(retry);
    subscription.unsubscribe();
    reportFault(observer, false);
  };
}
