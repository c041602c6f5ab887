import { isTRPCClientError } from "@trpc/client";
import type { Api, Reason } from "@/server/site/api-types";
import type { Wording } from "@/words/message";
import { message } from "@/words/message";
import { connectionState } from "./connection-state";

export type Refusal = { reason: Reason; text: Wording; field?: string };

/** A refusal that did not come from a procedure. */
export class Refused extends Error {
  readonly text: Wording;
  readonly field: string | undefined;

  constructor(text: Wording, field?: string) {
    super(JSON.stringify(text));
    this.text = text;
    this.field = field;
  }
}

/** Null when the call failed for another cause, such as a lost connection, and may have been carried out. */
export function refusalIn(error: unknown): Refusal | null {
  if (error instanceof Refused) return { reason: "forbidden", text: error.text, field: error.field };
  if (!isTRPCClientError<Api>(error) || !error.data?.reason) return null;
  return { reason: error.data.reason, text: error.data.text, field: error.data.field };
}

export const socketBlockedMessage = message("shell.socketBlocked");

/** Why a call failed and what to do about it, in words for the player. */
export function messageFor(error: unknown): Wording {
  const refusal = refusalIn(error);
  if (refusal) return refusal.text;
  if (isTRPCClientError<Api>(error) && error.data) return message("shell.serverFailed");
  const { isSocketBlocked, isOutdated } = connectionState();
  if (isSocketBlocked) return socketBlockedMessage;
  if (isOutdated) return message("shell.pageOutdated");
  return message("shell.serverUnreachable");
}
