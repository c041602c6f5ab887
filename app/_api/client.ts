import {
  createTRPCClient,
  retryLink,
  type TRPCClient,
  TRPCClientError,
  type TRPCLink,
  type TRPCRequestOptions,
  wsLink,
} from "@trpc/client";
import { observable } from "@trpc/server/observable";
import type { Api } from "@/server/site/api-types";
import { currentSocket } from "./connection";
import { reportFault } from "./connection-state";
import { refusalIn } from "./failures";

const retryMs = 1000;
const sendWithinMs = 5000;
const answerWithinMs = 30_000;

/** The options of a call that is safe to send twice. It is sent until it is answered or refused, or `signal` aborts. */
export function untilAnswered(signal?: AbortSignal): TRPCRequestOptions {
  return { context: { isResent: true }, signal };
}

/** Takes back the fault that `resendLink` reports for a subscription, once it delivers again or has ended. */
const recoveryLink: TRPCLink<Api> =
  () =>
  ({ op, next }) =>
    op.type !== "subscription"
      ? next(op)
      : observable((observer) => {
          const call = next(op).subscribe({
            ...observer,
            next(envelope) {
              if (envelope.result.type === "data") reportFault(op.id, false);
              observer.next(envelope);
            },
          });
          return () => {
            call.unsubscribe();
            reportFault(op.id, false);
          };
        });

/** Reopens a subscription that failed on the server, and resends the calls that ask for it. */
const resendLink = retryLink<Api>({
  retryDelayMs: () => retryMs,
  retry({ op, error }) {
    const refusal = refusalIn(error);
    if (op.type !== "subscription") return op.context.isResent === true && !refusal && !op.signal?.aborted;
    const mayRecover = !refusal || refusal.reason === "rate_limited";
    reportFault(op.id, mayRecover);
    return mayRecover;
  },
});

/**
 * While the socket is down, tRPC queues calls for as long as it takes. Here they fail instead, and leave the queue,
 * so that a button ends in words and nothing is carried out long after the player has given up on it.
 */
const timeLimitLink: TRPCLink<Api> =
  () =>
  ({ op, next }) =>
    op.type === "subscription"
      ? next(op)
      : observable((observer) => {
          const fail = (): void => observer.error(new TRPCClientError("The call was not answered in time."));
          const isOpen = (): boolean => currentSocket().connectionState.get().state === "pending";
          const timers = [setTimeout(() => isOpen() || fail(), sendWithinMs), setTimeout(fail, answerWithinMs)];
          const call = next(op).subscribe(observer);
          return () => {
            for (const timer of timers) clearTimeout(timer);
            call.unsubscribe();
          };
        });

/** It looks the socket up for each call, because a new session replaces it and the server's render has none. */
const socketLink: TRPCLink<Api> = (runtime) => (call) => wsLink<Api>({ client: currentSocket() })(runtime)(call);

const client = createTRPCClient<Api>({ links: [recoveryLink, resendLink, timeLimitLink, socketLink] });

/** The procedures, over the tab's one socket. */
export function api(): TRPCClient<Api> {
  return client;
}
