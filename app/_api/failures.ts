import { isTRPCClientError } from "@trpc/client";
import type { Api, Reason } from "@/server/site/api-types";
import { connectionState } from "./connection-state";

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
  return { reason: error.data.reason, message: error.data.text, field: error.data.field };
}

export const socketBlockedMessage =
  "The site answers, but something blocks the WebSocket that play needs. Turn off any VPN, proxy or blocker, or try another network.";

/** Why a call failed and what to do about it, in words for the player. */
export function messageFor(error: unknown): string {
  const refusal = refusalIn(error);
  if (refusal) return refusal.message;
  if (isTRPCClientError<Api>(error) && error.data) return "Something went wrong on the server. Try again in a moment.";
  const { isSocketBlocked, isOutdated } = connectionState();
  if (isSocketBlocked) return socketBlockedMessage;
  if (isOutdated) return "Flotilla has been updated since this page was opened. Reload it, and try again.";
  return "The server could not be reached. Try again in a moment.";
}
