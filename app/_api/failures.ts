import { isTRPCClientError } from "@trpc/client";
import type { Api, Reason } from "@/server/site/api-types";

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
